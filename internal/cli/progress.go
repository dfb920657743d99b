package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showProgress draws a bar if out is a terminal. A bar that cannot be drawn is no reason to stop.
func showProgress(out io.Writer, doing string, total int) (advance func(steps int), finish func()) {
	file, ok := out.(*os.File)
	if !ok || total == 0 || !term.IsTerminal(int(file.Fd())) {
		return func(int) {}, func() {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish())
	return func(steps int) { _ = bar.Add(steps) }, func() { _ = bar.Finish() }
}
