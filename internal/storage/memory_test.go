package storage_test

import (
	"testing"

	"codexofconquest/internal/storage"
	"codexofconquest/internal/storage/storagetest"
)

func TestMemory(t *testing.T) {
	storagetest.Run(t, func(*testing.T) storage.Store { return storage.NewMemory() })
}
