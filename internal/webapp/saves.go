package webapp

import (
	"encoding/json"
	"errors"
	"fmt"

	"codexofconquest/internal/session"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

func (x *exchange) importSave() error {
	if err := x.resume(x.library.Import(x.request.File)); err != nil {
		return fmt.Errorf("nothing was imported: %w", err)
	}
	x.notice = fmt.Sprintf("Imported into slot %d. Your other games are as they were.", x.at.Slot)
	return nil
}

func (x *exchange) export() error {
	slot, campaign := x.request.Slot, &x.library.Land.World.Campaign
	s, err := x.library.Open(slot)
	if err != nil {
		data, err := x.library.Raw(slot)
		if err == nil {
			x.download = &ui.File{Name: fmt.Sprintf("%s-slot-%d.json", world.Slug(campaign.ID), slot), Text: string(data)}
		}
		return err
	}
	name := fmt.Sprintf("%s-%s-day-%d", world.Slug(campaign.ID), world.Slug(s.Game.Hero.Name), s.Game.Day())
	data, err := s.Export()
	if x.request.Op == ui.ExportRecord {
		name += "-record"
		data, err = recordOf(s)
	}
	if err == nil {
		x.download = &ui.File{Name: name + ".json", Text: string(data)}
	}
	return err
}

func recordOf(s *session.Session) ([]byte, error) {
	r, err := s.Record()
	if err != nil {
		return nil, err
	}
	return json.Marshal(r)
}

func (x *exchange) duplicate() error {
	s, err := x.library.Open(x.request.Slot)
	if err != nil {
		return err
	}
	data, err := s.Export()
	if err != nil {
		return err
	}
	if s, err = x.library.Import(data); err != nil {
		return err
	}
	if s.Unsaved != nil {
		return errors.Join(fmt.Errorf("no copy was kept: %w", s.Unsaved), x.library.Delete(s.Slot))
	}
	x.notice = fmt.Sprintf("A copy is in slot %d. You are still playing slot %d.", s.Slot, x.at.Slot)
	return nil
}
