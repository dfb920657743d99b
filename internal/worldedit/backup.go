package worldedit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Backup writes the world's files, sound or not, to a dated zip file in .conquest/backups, and gives its path and size.
func (w *Workspace) Backup() (path string, size int, err error) {
	_, err = w.inTurn(func() error {
		if len(w.current.Files) == 0 {
			return &RefusedError{w.current.Findings}
		}
		var data bytes.Buffer
		archive, now := zip.NewWriter(&data), time.Now()
		for _, file := range w.current.Files {
			if file.Raw == nil {
				return w.current.brokenFile(file)
			}
			entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: now})
			if err != nil {
				return err
			}
			if _, err := entry.Write(file.Raw); err != nil {
				return err
			}
		}
		if err := archive.Close(); err != nil {
			return err
		}
		stem := filepath.Join(w.folder.own("backups"), now.Format("2006-01-02-150405"))
		path, size = stem+".zip", data.Len()
		for n := 2; exists(path); n++ {
			path = fmt.Sprintf("%s-%d.zip", stem, n)
		}
		return put(path, w.folder.own("next"), data.Bytes(), func() error { return nil })
	})
	if err != nil {
		return "", 0, err
	}
	return path, size, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
