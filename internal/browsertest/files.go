package browsertest

import (
	"os"
	"path/filepath"
)

// Screenshot writes the viewport to path as a PNG, and makes the folder if it is missing.
func (tab *Tab) Screenshot(path string) {
	tab.t.Helper()
	image, err := tab.step().Screenshot(false, nil)
	tab.must("take a screenshot", err)
	tab.must("make the screenshot's folder", os.MkdirAll(filepath.Dir(path), 0o750))
	tab.must("write the screenshot", os.WriteFile(path, image, 0o600))
}

// Download runs start, waits for the download that it causes, and returns the file's name and bytes.
func (tab *Tab) Download(start func()) (name string, data []byte) {
	tab.t.Helper()
	dir := tab.t.TempDir()
	wait := tab.Page.Browser().Timeout(patience).WaitDownload(dir)
	start()
	download := wait()
	if download == nil {
		tab.t.Fatal("no download began")
		return "", nil
	}
	data, err := os.ReadFile(filepath.Join(dir, download.GUID))
	tab.must("read the download", err)
	return download.SuggestedFilename, data
}

// Upload chooses a file with this name and content in a file input.
func (tab *Tab) Upload(selector, name string, data []byte) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), name)
	tab.must("write the upload", os.WriteFile(path, data, 0o600))
	tab.must("choose a file in "+selector, tab.element(selector).SetFiles([]string{path}))
}
