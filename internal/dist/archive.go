package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
)

func tarGzip(files fs.FS) ([]byte, error) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(files), archive.Close(), packer.Close())
	return file.Bytes(), err
}

func zipped(files fs.FS) ([]byte, error) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return file.Bytes(), err
}
