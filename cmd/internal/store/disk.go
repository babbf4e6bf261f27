package store

import (
	"database/sql"
	"errors"
	"fmt"

	"github.com/quartet/quartet/tui/shelf"
)

// row is where a save lies in the database, as this copy last saw it.
type row struct {
	id, revision int64
}

// disk turns a shelf's changes into SQL for the writer.
//
// A save is overwritten or deleted only at the revision that this copy last saw.
// If another copy has played on from it, ours goes to a new row and both are kept.
type disk struct {
	store *Store
	rows  map[shelf.SaveID]row // touched only on the writer's goroutine
}

func (d *disk) enqueue(c change) {
	if d.store.writer != nil {
		d.store.writer.enqueue(c)
	}
}

func (d *disk) SetSetting(name, value string) {
	d.enqueue(change{subject: "setting " + name, write: func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT OR REPLACE INTO settings (game, name, value) VALUES (?, ?, ?)", d.store.game, name, value)
		return err
	}})
}

func (d *disk) PutSave(save shelf.Save) {
	var written row
	d.enqueue(change{
		subject: fmt.Sprint("save ", save.ID),
		write: func(tx *sql.Tx) error {
			seen := d.rows[save.ID]
			err := tx.QueryRow(`UPDATE saves SET player = ?, title = ?, updated_ms = ?, state = ?, revision = revision + 1
				WHERE id = ? AND revision = ? RETURNING id, revision`,
				save.Player, save.Title, save.Updated.UnixMilli(), save.State, seen.id, seen.revision,
			).Scan(&written.id, &written.revision)
			if !errors.Is(err, sql.ErrNoRows) {
				return err
			}
			return tx.QueryRow(`INSERT INTO saves (game, player, title, updated_ms, state, revision)
				VALUES (?, ?, ?, ?, ?, 1) RETURNING id, revision`,
				d.store.game, save.Player, save.Title, save.Updated.UnixMilli(), save.State,
			).Scan(&written.id, &written.revision)
		},
		committed: func() { d.rows[save.ID] = written },
	})
}

func (d *disk) DropSave(id shelf.SaveID) {
	d.enqueue(change{subject: fmt.Sprint("save ", id), write: func(tx *sql.Tx) error { return d.drop(tx, id) }})
}

func (d *disk) drop(tx *sql.Tx, id shelf.SaveID) error {
	seen := d.rows[id]
	_, err := tx.Exec("DELETE FROM saves WHERE id = ? AND revision = ?", seen.id, seen.revision)
	return err
}

func (d *disk) Finish(save shelf.SaveID, record shelf.Record, attachment []byte) {
	d.enqueue(change{subject: fmt.Sprint("record ", record.ID), write: func(tx *sql.Tx) error {
		if err := d.drop(tx, save); err != nil {
			return err
		}
		_, err := tx.Exec("INSERT INTO records (game, player, at_ms, data, attachment) VALUES (?, ?, ?, ?, ?)",
			d.store.game, record.Player, record.At.UnixMilli(), record.Data, attachment)
		return err
	}})
}

func (d *disk) Attachment(id shelf.RecordID) ([]byte, error) {
	if d.store.db == nil {
		return nil, errors.New("there is no store")
	}
	var attachment []byte
	err := d.store.db.QueryRow("SELECT attachment FROM records WHERE game = ? AND id = ?", d.store.game, id).Scan(&attachment)
	return attachment, err
}
