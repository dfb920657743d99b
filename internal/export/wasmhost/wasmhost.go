//go:build js && wasm

// Package wasmhost runs an app as the WebAssembly program inside an exported file.
//
//	func main() {
//		wasmhost.Run(func(bundle []byte) (page.App, error) { return newApp(bundle) })
//	}
package wasmhost

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"codexofconquest/internal/page"
)

// The page has one thread, so each collection of garbage is a pause. It is done between turns, before the heap can
// grow enough to call for one in the middle of a click.
const (
	gcPercent          = 400
	turnsPerCollection = 16
)

// Run makes the app from the file's world, and answers the page's requests with it for as long as
// the page is open. An error or a panic reaches the page as a rejected promise.
//
// Handle is called from JavaScript's one thread, so it must not wait on a timer or a promise.
func Run(open func(bundle []byte) (page.App, error)) {
	debug.SetGCPercent(gcPercent)
	boot := js.Global().Get("conquestBoot")
	js.Global().Delete("conquestBoot")
	bundle := make([]byte, boot.Get("bundle").Length())
	js.CopyBytesToGo(bundle, boot.Get("bundle"))

	var app page.App
	var err error
	if fault := attempt(func() { app, err = open(bundle) }); fault != nil {
		err = fmt.Errorf("%v", fault)
	}
	if err != nil {
		boot.Call("fail", newError("The game could not start: "+err.Error()))
		return
	}
	turns := 0
	boot.Call("ready", map[string]any{
		"handle": js.FuncOf(func(_ js.Value, args []js.Value) any { return answer(app, args[0].String()) }),
		"settle": js.FuncOf(func(js.Value, []js.Value) any {
			if turns++; turns%turnsPerCollection == 0 {
				defer runtime.GC()
			}
			return settle(app)
		}),
	})
	select {}
}

// answer returns the app's reply as a string, or an Error.
func answer(app page.App, request string) js.Value {
	if len(request) > page.MaxRequestSize {
		return newError(page.TooLargeMessage)
	}
	var reply []byte
	if fault := attempt(func() { reply = app.Handle([]byte(request)) }); fault != nil {
		return newError(page.FaultMessage + fmt.Sprint(fault))
	}
	return js.ValueOf(string(reply))
}

// settle finishes what the app has put off, and reports whether its screen is stale.
func settle(app page.App) (stale bool) {
	if settler, ok := app.(page.Settler); ok {
		attempt(func() { stale = settler.Settle() })
	}
	return stale
}

// attempt returns the value that work panicked with, if any, and logs the stack to the console.
func attempt(work func()) (fault any) {
	defer func() {
		if fault = recover(); fault != nil {
			js.Global().Get("console").Call("error", fmt.Sprintf("panic: %v\n%s", fault, debug.Stack()))
		}
	}()
	work()
	return nil
}

func newError(message string) js.Value {
	return js.Global().Get("Error").New(message)
}
