package export

import (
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

// cache is a folder of compiled engines.
type cache struct{ dir string }

func openCache(dir string) cache {
	if dir == "" {
		dir = filepath.Join(xdg.CacheHome, "conquest", "engines")
	}
	return cache{dir}
}

func (c cache) path(key string) string { return filepath.Join(c.dir, key+cacheSuffix) }

func (c cache) load(key string) (Engine, error) {
	file, err := os.ReadFile(c.path(key))
	if err != nil {
		return Engine{}, err
	}
	return readArchive(file)
}

func (c cache) store(key string, engine Engine) error {
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return err
	}
	if err := atomic.WriteFile(c.path(key), bytes.NewReader(engine.Archive())); err != nil {
		return err
	}
	return c.dropOldest()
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
