// Package store keeps the games' shelves in one SQLite file. It reads a game's
// rows once, and writes its changes in order on a goroutine of its own.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/charmbracelet/log"
	_ "modernc.org/sqlite" // the driver

	"github.com/quartet/quartet/tui/shelf"
)

// FileName is the database's name in the data folder.
const FileName = "quartet.db"

// Store is one game's shelf, and the database behind it.
type Store struct {
	*shelf.Shelf
	game    string
	path    string
	db      *sql.DB // nil if the file could not be read
	writer  *writer // nil if it must not be written
	problem error
}

// Open opens the store in dir, creating it if need be. It always gives a store
// to play with: if the file is damaged, unwritable or too new, it is left
// untouched and [Store.Problem] says so.
func Open(dir, game string, logger *log.Logger) *Store {
	s := &Store{game: game, path: filepath.Join(dir, FileName)}
	unwritable := create(s.path)
	contents, rows, err := s.load(unwritable == nil)
	switch {
	case unwritable != nil:
		s.problem = fmt.Errorf("cannot write to %s: %w", s.path, cause(unwritable))
	case err != nil:
		s.problem = err
	default:
		s.writer = startWriter(s.db, logger)
	}
	s.Shelf = shelf.New(contents, &disk{store: s, rows: rows}, time.Now)
	return s
}

// Read opens the store in dir only to look at it. A missing one is empty, and is not created.
func Read(dir, game string) (*Store, error) {
	s := &Store{game: game, path: filepath.Join(dir, FileName)}
	var contents shelf.Contents
	if _, err := os.Stat(s.path); !errors.Is(err, fs.ErrNotExist) {
		if contents, _, err = s.load(false); err != nil {
			return nil, err
		}
	}
	s.Shelf = shelf.New(contents, &disk{store: s}, time.Now)
	return s, nil
}

// Problem says why changes are not reaching the disk, or is nil.
func (s *Store) Problem() error {
	if s.writer == nil {
		return s.problem
	}
	if err := s.writer.failure(); err != nil {
		return fmt.Errorf("cannot write to %s: %w", s.path, err)
	}
	return nil
}

// Close writes what is still waiting. Problem then says whether anything was lost.
func (s *Store) Close() {
	if s.writer != nil {
		s.writer.stop()
	}
	if s.db != nil {
		_ = s.db.Close() // every write has been committed or reported
	}
}

// create makes the folder and the file private to the user, and proves that the file can be written.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// cause strips the path from an error that is about to be given one.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (s *Store) load(migrate bool) (shelf.Contents, map[shelf.SaveID]row, error) {
	db, err := connect(s.path)
	if err != nil {
		return shelf.Contents{}, nil, fmt.Errorf("cannot open %s: %w", s.path, err)
	}
	var contents shelf.Contents
	var rows map[shelf.SaveID]row
	version, err := prepare(db, migrate)
	if err == nil && version > 0 {
		contents, rows, err = readContents(db, s.game)
	}
	if err == nil && version >= profilesSince {
		contents.Profiles, err = readProfiles(db, s.game)
	}
	if err != nil {
		_ = db.Close() // nothing was written
		return shelf.Contents{}, nil, fmt.Errorf("cannot use %s: %w", s.path, err)
	}
	s.db = db
	return contents, rows, nil
}

func connect(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Transactions take the write lock at once, and wait for another copy to let go of it.
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "mode=rw&_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=secure_delete(1)",
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// transact runs change in a transaction, which is kept only if it succeeds.
func transact(db *sql.DB, change func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // err is the news
		return err
	}
	return tx.Commit()
}
