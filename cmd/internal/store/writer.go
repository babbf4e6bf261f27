package store

import (
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/charmbracelet/log"
)

// change is one transaction that waits to be written.
type change struct {
	// subject is what it overwrites: a later change of the same subject makes it needless.
	subject   string
	write     func(*sql.Tx) error
	committed func()
}

// request is a transaction whose caller waits for the outcome. It is tried only once.
type request struct {
	write   func(*sql.Tx) error
	outcome chan error
}

var errClosed = errors.New("the store is closed")

// retryAfter is how long a failed write rests. The disk may be full only for a while.
const retryAfter = time.Second

// writer commits changes in order, off the caller's goroutine.
type writer struct {
	db       *sql.DB
	logger   *log.Logger
	wake     chan struct{}
	requests chan request
	stopping chan struct{}
	stopped  chan struct{}

	mu      sync.Mutex
	waiting []*change
	err     error
}

func startWriter(db *sql.DB, logger *log.Logger) *writer {
	w := &writer{
		db: db, logger: logger, requests: make(chan request),
		wake: make(chan struct{}, 1), stopping: make(chan struct{}), stopped: make(chan struct{}),
	}
	go w.run()
	return w
}

func (w *writer) enqueue(c change) {
	w.mu.Lock()
	w.waiting = slices.DeleteFunc(w.waiting, func(old *change) bool { return old.subject == c.subject })
	w.waiting = append(w.waiting, &c)
	w.mu.Unlock()
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// await commits write after everything that is waiting, and says how it went.
func (w *writer) await(write func(*sql.Tx) error) error {
	r := request{write: write, outcome: make(chan error, 1)}
	select {
	case w.requests <- r:
		return <-r.outcome
	case <-w.stopped:
		return errClosed
	}
}

func (w *writer) serve(r request) error {
	if !w.drain() {
		return w.failure()
	}
	return transact(w.db, r.write)
}

func (w *writer) run() {
	defer close(w.stopped)
	var retry <-chan time.Time
	for {
		select {
		case <-w.stopping:
			w.drain()
			return
		case r := <-w.requests:
			r.outcome <- w.serve(r)
		case <-w.wake:
		case <-retry:
		}
		retry = nil
		if !w.drain() {
			retry = time.After(retryAfter)
		}
	}
}

// drain writes until nothing waits or a write fails, and reports which.
func (w *writer) drain() bool {
	for next := w.first(); next != nil; next = w.first() {
		err := transact(w.db, next.write)
		w.settle(next, err)
		if err != nil {
			w.logger.Error("write failed", "what", next.subject, "err", err)
			return false
		}
		w.logger.Debug("written", "what", next.subject)
		if next.committed != nil {
			next.committed()
		}
	}
	return true
}

func (w *writer) first() *change {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.waiting) == 0 {
		return nil
	}
	return w.waiting[0]
}

func (w *writer) settle(c *change, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.err = err
	if err == nil {
		w.waiting = slices.DeleteFunc(w.waiting, func(other *change) bool { return other == c })
	}
}

func (w *writer) failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.err
}

func (w *writer) stop() {
	close(w.stopping)
	<-w.stopped
}
