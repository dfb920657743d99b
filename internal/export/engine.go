package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
)

const packedName = "engine.packed"

// Engine is the game compiled for the browser.
type Engine struct {
	Packed  []byte // the WebAssembly program, as pack leaves it
	Runtime []byte // wasm_exec.js, from the toolchain that compiled it
}

// Archive is the engine as one zip file, so that its two parts stay together and damage shows as a failed checksum.
func (e Engine) Archive() []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	add := func(name string, data []byte) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store}) // a buffer never fails to write
		_, _ = w.Write(data)
	}
	add(packedName, e.Packed)
	add(runtimeName, e.Runtime)
	_ = archive.Close()
	return file.Bytes()
}

func readArchive(file []byte) (Engine, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return Engine{}, err
	}
	packed, packedErr := fs.ReadFile(archive, packedName)
	runtime, runtimeErr := fs.ReadFile(archive, runtimeName)
	return Engine{Packed: packed, Runtime: runtime}, errors.Join(packedErr, runtimeErr)
}
