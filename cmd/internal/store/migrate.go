package store

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// migrations run in the order of their names, and the database's user_version
// counts those that it has had. A released one never changes.
//
//go:embed migrations/*.sql
var migrations embed.FS

var (
	errDamaged = errors.New("it is damaged; move it away to start afresh")
	errNewer   = errors.New("it was written by a newer release of Quartet")
	errForeign = errors.New("it is another program's database")
)

// prepare checks the database and, if allowed to, brings it up to date. It returns the version that it is left at.
func prepare(db *sql.DB, migrate bool) (int, error) {
	scripts, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return 0, err
	}
	version, err := inspect(db, len(scripts))
	if err != nil || !migrate || version == len(scripts) {
		return version, err
	}
	return len(scripts), transact(db, func(tx *sql.Tx) error { return upgrade(tx, scripts) })
}

func inspect(db *sql.DB, latest int) (int, error) {
	var version, tables int
	var health string
	err := db.QueryRow(`SELECT user_version, (SELECT count(*) FROM sqlite_schema), quick_check
		FROM pragma_user_version, pragma_quick_check LIMIT 1`).Scan(&version, &tables, &health)
	switch {
	case isCorrupt(err):
		return 0, errDamaged
	case err != nil:
		return 0, err
	case version > latest:
		return 0, errNewer
	case health != "ok" || version < 0:
		return 0, errDamaged
	case version == 0 && tables > 0:
		return 0, errForeign
	}
	return version, nil
}

func isCorrupt(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code() == sqlite3.SQLITE_CORRUPT || failure.Code() == sqlite3.SQLITE_NOTADB)
}

func upgrade(tx *sql.Tx, scripts []string) error {
	// Read again under the lock: another copy may have got here first.
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(scripts) {
		return errNewer
	}
	for _, name := range scripts[version:] {
		script, err := migrations.ReadFile(name)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(string(script)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(scripts)))
	return err
}
