package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"
)

const (
	// keptEngines bounds the cache, which would otherwise grow with each edit to the sources.
	keptEngines = 4
	cacheSuffix = ".engine.zip"
)

// cache is a folder of compiled engines. Each is one zip file, so that its two parts arrive
// together and damage shows up as a failed checksum.
type cache struct{ dir string }

func openCache(dir string) cache {
	if dir == "" {
		dir = filepath.Join(xdg.CacheHome, "conquest", "engines")
	}
	return cache{dir}
}

func (c cache) path(key string) string { return filepath.Join(c.dir, key+cacheSuffix) }

func (c cache) load(key string) (Engine, error) {
	archive, err := zip.OpenReader(c.path(key))
	if err != nil {
		return Engine{}, err
	}
	wasm, wasmErr := fs.ReadFile(archive, wasmName)
	runtime, runtimeErr := fs.ReadFile(archive, runtimeName)
	return Engine{Packed: wasm, Runtime: runtime}, errors.Join(wasmErr, runtimeErr, archive.Close())
}

func (c cache) store(key string, engine Engine) error {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	err := errors.Join(
		addFile(archive, wasmName, engine.Packed),
		addFile(archive, runtimeName, engine.Runtime),
		archive.Close(),
		os.MkdirAll(c.dir, 0o700),
	)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(c.path(key), &file); err != nil {
		return err
	}
	return c.dropOldest()
}

func addFile(archive *zip.Writer, name string, data []byte) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func (c cache) dropOldest() error {
	entries, err := os.ReadDir(c.dir)
	var engines []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(info.Name(), cacheSuffix) {
			engines = append(engines, info)
		}
	}
	slices.SortFunc(engines, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range engines[min(keptEngines, len(engines)):] {
		err = errors.Join(err, os.Remove(filepath.Join(c.dir, old.Name())))
	}
	return err
}
