package world

// Tale is a story retold from a book: the quests of one arc that have a source.
type Tale struct {
	Title, Source string
	// Parts are in the order of the world's files.
	Parts []*Quest
}

// Opening is the part with which the tale begins.
func (t *Tale) Opening() *Quest { return t.Parts[0] }

func (w *World) indexTales() {
	w.taleByArc = map[string]*Tale{}
	for i := range w.Quests {
		quest := &w.Quests[i]
		if quest.Source == "" || quest.Arc == "" {
			continue
		}
		tale := w.taleByArc[quest.Arc]
		if tale == nil {
			tale = &Tale{Title: quest.Arc, Source: quest.Source}
			w.taleByArc[quest.Arc], w.tales = tale, append(w.tales, tale)
		}
		tale.Parts = append(tale.Parts, quest)
	}
}

// Tales lists the world's tales.
func (w *World) Tales() []*Tale { return w.tales }

// TaleOf is the tale of which a quest is part, or nil. The quest may be nil.
func (w *World) TaleOf(quest *Quest) *Tale {
	if quest == nil || quest.Source == "" {
		return nil
	}
	return w.taleByArc[quest.Arc]
}
