package store

import (
	"database/sql"
	"errors"
	"time"

	"github.com/quartet/quartet/tui/shelf"
)

func readContents(db *sql.DB, game string) (shelf.Contents, map[shelf.SaveID]row, error) {
	contents := shelf.Contents{Settings: map[string]string{}}
	rows := map[shelf.SaveID]row{}

	setting := func(r *sql.Rows) error {
		var name, value string
		err := r.Scan(&name, &value)
		contents.Settings[name] = value
		return err
	}
	save := func(r *sql.Rows) error {
		var s shelf.Save
		var updated, revision int64
		err := r.Scan(&s.ID, &s.Player, &s.Title, &updated, &revision, &s.State)
		s.Updated = time.UnixMilli(updated)
		contents.Saves = append(contents.Saves, s)
		rows[s.ID] = row{id: int64(s.ID), revision: revision}
		return err
	}
	record := func(r *sql.Rows) error {
		var record shelf.Record
		var at int64
		err := r.Scan(&record.ID, &record.Player, &at, &record.Data)
		record.At = time.UnixMilli(at)
		contents.Records = append(contents.Records, record)
		return err
	}
	err := errors.Join(
		eachRow(db, "SELECT name, value FROM settings WHERE game = ?", game, setting),
		eachRow(db, "SELECT id, player, title, updated_ms, revision, state FROM saves WHERE game = ?", game, save),
		eachRow(db, "SELECT id, player, at_ms, data FROM records WHERE game = ? ORDER BY id", game, record),
	)
	return contents, rows, err
}

func eachRow(db *sql.DB, query, game string, scan func(*sql.Rows) error) error {
	rows, err := db.Query(query, game)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
