package monsters

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"
)

// row is a row of a sheet that is not empty. A broken one has a stray quote, and its whole line as its one cell.
type row struct {
	number int
	cells  []string
	broken bool
}

// rows numbers rows as a spreadsheet does. Each is read afresh, so that a stray quote costs one row and not the rest.
func rows(text string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		buffer := bufio.NewReader(nil)
		first := func(text string, lazy bool) ([]string, int, error) {
			buffer.Reset(strings.NewReader(text))
			reader := csv.NewReader(buffer)
			reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, lazy, separator != '\t'
			cells, err := reader.Read()
			return cells, int(reader.InputOffset()), err
		}
		for number, rest := 1, text; rest != ""; number++ {
			line, after, _ := strings.Cut(rest, "\n")
			if strings.Trim(line, " "+string(separator)) == "" {
				rest = after
				continue
			}
			cells, size, err := first(rest, false)
			if errors.Is(err, csv.ErrBareQuote) {
				cells, size, err = first(rest[:len(rest)-len(after)], true)
			}
			if err != nil {
				cells, rest = []string{line}, after
			} else {
				rest = rest[size:]
			}
			for i := range cells {
				cells[i] = tidy(cells[i])
			}
			if slices.ContainsFunc(cells, isFilled) && !yield(row{number, cells, err != nil}) {
				return
			}
		}
	}
}

func isFilled(cell string) bool { return cell != "" }
