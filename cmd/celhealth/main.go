// Command celhealth tells whether Kubernetes objects and releases are healthy.
package main

import (
	"context"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/celhealth/celhealth/internal/command/cli"
)

func main() {
	// client-go logs the errors that it also returns, and those reach the verdict.
	klog.SetLogger(logr.Discard())
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
