package store

import (
	"database/sql"
	"errors"

	"github.com/quartet/quartet/tui/shelf"
)

// profilesSince is the version of the database that brought profiles.
const profilesSince = 2

func readProfiles(db *sql.DB, game string) ([]shelf.Profile, error) {
	var profiles []shelf.Profile
	const query = "SELECT player, name, name_key, secret FROM profiles WHERE game = ? ORDER BY id"
	err := eachRow(db, query, game, func(r *sql.Rows) error {
		var p shelf.Profile
		err := r.Scan(&p.Player, &p.Name, &p.Key, &p.Secret)
		profiles = append(profiles, p)
		return err
	})
	return profiles, err
}

// await runs a transaction and waits for its outcome. In a store that cannot
// be written there is nothing to do, and the change stays in memory.
func (d *disk) await(write func(*sql.Tx) error) error {
	if d.store.writer == nil {
		return nil
	}
	return d.store.writer.await(write)
}

func (d *disk) AddProfile(p shelf.Profile, adoptGuest bool) error {
	return d.await(func(tx *sql.Tx) error {
		err := changeOne(tx, shelf.ErrNameTaken, `INSERT INTO profiles (game, player, name, name_key, secret)
			VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, name_key) DO NOTHING`, d.store.game, p.Player, p.Name, p.Key, p.Secret)
		if err != nil || !adoptGuest {
			return err
		}
		_, err = tx.Exec(`UPDATE saves SET player = ?1 WHERE game = ?2 AND player = ?3;
			UPDATE records SET player = ?1 WHERE game = ?2 AND player = ?3`, p.Player, d.store.game, shelf.Guest)
		return err
	})
}

func (d *disk) Secret(p shelf.Profile) (string, error) {
	if d.store.writer == nil {
		return p.Secret, nil
	}
	var secret string
	err := d.store.db.QueryRow("SELECT secret FROM profiles WHERE game = ? AND player = ?", d.store.game, p.Player).Scan(&secret)
	if errors.Is(err, sql.ErrNoRows) {
		return "", shelf.ErrNoProfile
	}
	return secret, err
}

func (d *disk) SetSecret(player, secret string) error {
	return d.await(func(tx *sql.Tx) error {
		return changeOne(tx, shelf.ErrNoProfile, "UPDATE profiles SET secret = ? WHERE game = ? AND player = ?", secret, d.store.game, player)
	})
}

func (d *disk) DeleteProfile(player string) error {
	return d.await(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM profiles WHERE game = ?1 AND player = ?2;
			DELETE FROM saves WHERE game = ?1 AND player = ?2;
			DELETE FROM records WHERE game = ?1 AND player = ?2`, d.store.game, player)
		return err
	})
}

// changeOne runs a statement, and returns refusal if it changed no row.
func changeOne(tx *sql.Tx, refusal error, statement string, args ...any) error {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return refusal
	}
	return err
}
