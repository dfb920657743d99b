//go:build js && wasm

// Package wasmhost runs an app as the WebAssembly program inside an exported file.
//
//	func main() {
//		wasmhost.Run(func(bundle []byte) (page.App, error) { return newApp(bundle) })
//	}
package wasmhost

import (
	"fmt"
	"runtime/debug"
	"syscall/js"

	"codexofconquest/internal/page"
)

// Run makes the app from the file's world, and answers the page's requests with it for as long as
// the page is open. An error or a panic reaches the page as a rejected promise.
//
// Handle is called from JavaScript's one thread, so it must not wait on a timer or a promise.
func Run(open func(bundle []byte) (page.App, error)) {
	// The page has one thread, so each collection is a pause. The heap is small enough to collect seldom.
	debug.SetGCPercent(400)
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
	boot.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any { return answer(app, args[0].String()) }))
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
