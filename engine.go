//go:build !release

package conquest

// Engine is nil outside a release, so the first export compiles Sources.
var Engine []byte
