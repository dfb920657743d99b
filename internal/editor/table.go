package editor

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
)

const pageLength = 50

// columns are the fields that a table shows after each record's name.
var columns = map[string][]string{
	"quests": {"id", "arc", "activateNode", "npc"}, "places": {"id", "terrain", "r", "c"}, "people": {"id", "occupation", "node"},
	"monsters": {"id", "tier", "ac", "hp", "atk"}, "items": {"id", "type", "price", "sell"}, "vendors": {"id", "node", "npc"},
	"contracts": {"id", "giver", "boss", "fee"}, "terrains": {"id", "ground"}, "journal": {"id", "num", "node"},
	"rumors": {"id"}, "epilogues": {"id"},
}

// cell sorts by its number, and then by its text.
type cell struct {
	text   string
	number int
}

type row struct {
	id    string
	cells []cell
}

// rows lists the records that hold every word of a search, in any field.
func (s *survey) rows(section *schema.Section, search string) (rows []row) {
	records, words := fieldOf(reflect.ValueOf(s.World.Content), section.Name), strings.Fields(strings.ToLower(search))
	for i, id := range s.IDs(section.Name) {
		next := row{id, []cell{{text: s.catalog().Name(section.Name, id)}}}
		for _, name := range columns[section.Name] {
			next.cells = append(next.cells, s.cell(section.Fields.Named(name), fieldOf(records.Index(i), name)))
		}
		if len(words) > 0 {
			text := strings.ToLower(fmt.Sprint(next.cells) + prose(records.Index(i)))
			if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
				continue
			}
		}
		rows = append(rows, next)
	}
	return rows
}

func fieldOf(record reflect.Value, name string) reflect.Value {
	fields := world.Fields(record.Type())
	return record.FieldByIndex(fields[slices.IndexFunc(fields, func(field world.Field) bool { return field.Name == name })].Index)
}

// prose is every text in a value, without the names of its fields.
func prose(value reflect.Value) string {
	var parts []string
	switch value.Kind() {
	case reflect.String:
		return value.String()
	case reflect.Pointer, reflect.Interface:
		return prose(value.Elem())
	case reflect.Struct:
		for _, field := range value.Fields() {
			parts = append(parts, prose(field))
		}
	case reflect.Slice:
		for _, entry := range value.Seq2() {
			parts = append(parts, prose(entry))
		}
	case reflect.Map:
		for key := range value.Seq() {
			parts = append(parts, prose(key))
		}
	default:
	}
	return strings.Join(parts, " ")
}

func (s *survey) cell(field *schema.Field, value reflect.Value) cell {
	switch field.Kind {
	case schema.Whole:
		return cell{strconv.Itoa(int(value.Int())), int(value.Int())}
	case schema.Enum:
		return cell{field.ValueLabel(value.String()), slices.Index(field.Values, value.String())}
	case schema.Reference:
		return cell{text: s.catalog().Name(field.Target, value.String())}
	default:
		return cell{text: value.String()}
	}
}

func (e *editor) table(w http.ResponseWriter, r *http.Request, s *survey, section *schema.Section) {
	shelf, _ := frame.SectionOf(section.Name)
	address := &url.URL{Path: frame.SectionURL(section.Name), RawQuery: r.URL.RawQuery}
	search, order := address.Query().Get("q"), address.Query().Get("sort")
	heads := schema.Fields{{Name: "name", Label: phrase.Capital(section.Noun)}}
	for _, name := range columns[section.Name] {
		heads = append(heads, section.Fields.Named(name))
	}
	rows := s.rows(section, search)
	if by := slices.IndexFunc(heads, func(head *schema.Field) bool { return head.Name == strings.TrimPrefix(order, "-") }); by >= 0 {
		slices.SortStableFunc(rows, func(a, b row) int {
			x, y := a.cells[by], b.cells[by]
			return cmp.Or(cmp.Compare(x.number, y.number), strings.Compare(strings.ToLower(x.text), strings.ToLower(y.text)))
		})
		if order[0] == '-' {
			slices.Reverse(rows)
		}
	}
	shown, pager := paged(rows, address)
	total := len(s.IDs(section.Name))
	body := g.Group{
		Form(Class("row"), Role("search"), Data("filter", ""),
			Input(Type("search"), Name("q"), Value(search), Class("search"), Aria("label", "Search"), Placeholder("Search names, ids and prose")),
			Input(Type("hidden"), Name("sort"), Value(order)),
			Span(ID("tally"), Class("muted"), Role("status"), g.Textf("%d of %d", len(rows), total))),
		Table(Class("table records"),
			THead(Tr(g.Map(heads, func(head *schema.Field) g.Node { return sorter(head, order, address) }))),
			TBody(g.Map(shown, func(record row) g.Node { return record.node(section.Name, heads) }))),
		pager,
	}
	if total == 0 {
		body = g.Group{P(Class("aside"), g.Text("There are none yet."))}
	}
	e.Render(w, r, s.Snapshot, frame.View{Title: shelf.Label, About: shelf.Help, Tools: newButton("primary", shelf), Body: body, Under: address.Path})
}

func (r row) node(section string, heads schema.Fields) g.Node {
	cells := g.Group{Th(Scope("row"), A(Href(frame.RecordURL(section, r.id)), g.Text(cmp.Or(r.cells[0].text, "(no id)"))))}
	for i, head := range heads[1:] {
		text := g.Text(r.cells[i+1].text)
		if head.Name == "id" {
			text = Code(text)
		}
		cells = append(cells, Td(g.If(head.Kind == schema.Whole, Class("number")), text))
	}
	return Tr(cells)
}

func sorter(head *schema.Field, order string, address *url.URL) g.Node {
	next, sorted := head.Name, g.Node(nil)
	switch order {
	case head.Name:
		next, sorted = "-"+head.Name, Aria("sort", "ascending")
	case "-" + head.Name:
		sorted = Aria("sort", "descending")
	}
	return Th(Scope("col"), sorted, g.If(head.Kind == schema.Whole, Class("number")), A(Href(with(address, "sort", next)), g.Text(head.Label)))
}

// with is an address with one parameter changed. It leads to the first page, unless that is the parameter.
func with(address *url.URL, name, value string) string {
	query := address.Query()
	query.Del("page")
	query.Set(name, value)
	return address.Path + "?" + query.Encode()
}

// paged gives the page of a list that an address asks for, and the links to those beside it.
func paged[T any](all []T, address *url.URL) ([]T, g.Node) {
	pages := (len(all) + pageLength - 1) / pageLength
	if pages <= 1 {
		return all, nil
	}
	page, _ := strconv.Atoi(address.Query().Get("page"))
	page = min(max(page, 1), pages)
	link := func(to int, rel, label string) g.Node {
		return g.If(to >= 1 && to <= pages, A(Class("plain"), Rel(rel), Href(with(address, "page", strconv.Itoa(to))), g.Text(label)))
	}
	return all[(page-1)*pageLength : min(page*pageLength, len(all))], Nav(Class("row centred"), Aria("label", "Pages"),
		link(page-1, "prev", "Previous"), Span(Class("muted"), g.Textf("Page %d of %d", page, pages)), link(page+1, "next", "Next"))
}
