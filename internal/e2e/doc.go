// Package e2e holds only tests: those that install the conquest command and use it as a player would, outside the checkout.
package e2e
