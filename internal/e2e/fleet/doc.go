// Package fleet tests pkg/fleethost against wrangler's summariser, Helm's waiter and a real API server.
package fleet
