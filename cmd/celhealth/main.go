// Command celhealth tells whether Kubernetes objects and releases are healthy.
package main

import (
	"context"
	"os"

	"github.com/celhealth/celhealth/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
