package world

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// This file holds the values that can be written in more than one form.

// MarshalJSON writes each bit with its kind first.
func (bits Bits) MarshalJSON() ([]byte, error) {
	out := []byte{'['}
	for i, bit := range bits {
		fields, err := json.Marshal(bit)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, `{"kind":"`+bit.Kind()+`"`...)
		if len(fields) > len("{}") {
			out = append(out, ',')
		}
		out = append(out, fields[1:]...)
	}
	return append(out, ']'), nil
}

// UnmarshalJSON reads each bit as the type that its kind names.
func (bits *Bits) UnmarshalJSON(data []byte) error {
	var raws []json.RawMessage
	if err := json.Unmarshal(data, &raws); err != nil {
		return err
	}
	*bits = nil
	for _, raw := range raws {
		var head struct{ Kind string }
		if err := json.Unmarshal(raw, &head); err != nil {
			return err
		}
		bit := NewBit(head.Kind)
		if bit == nil {
			return fmt.Errorf("unknown kind of bit %q", head.Kind)
		}
		if err := json.Unmarshal(raw, bit); err != nil {
			return err
		}
		*bits = append(*bits, bit)
	}
	return nil
}

// ItemRef is an item's id, or an item written out in place.
type ItemRef struct {
	ID     string `ref:"items"`
	Inline *Item
}

// MarshalJSON writes the form that the reference has.
func (r ItemRef) MarshalJSON() ([]byte, error) {
	if r.Inline != nil {
		return json.Marshal(r.Inline)
	}
	return json.Marshal(r.ID)
}

// UnmarshalJSON reads either form.
func (r *ItemRef) UnmarshalJSON(data []byte) error {
	if isString(data) {
		return json.Unmarshal(data, &r.ID)
	}
	return json.Unmarshal(data, &r.Inline)
}

// ItemNeed is an item's id or whole name, alone or as {name, min}.
type ItemNeed struct {
	Name string `json:"name" need:"true"`
	Min  int    `json:"min,omitempty"`
}

// UnmarshalJSON reads either form.
func (n *ItemNeed) UnmarshalJSON(data []byte) error {
	if isString(data) {
		return json.Unmarshal(data, &n.Name)
	}
	type fields ItemNeed
	return json.Unmarshal(data, (*fields)(n))
}

// Announcement is how a quest makes itself known: by its title if absent, not at all if null, or by a message.
type Announcement struct {
	Silent bool   `json:"-"`
	Msg    string `json:"msg" need:"true"`
	// DelayMs is kept and never read: the game never makes the player wait.
	DelayMs int `json:"delayMs,omitempty"`
}

// MarshalJSON writes null for a silent announcement.
func (a Announcement) MarshalJSON() ([]byte, error) {
	if a.Silent {
		return []byte("null"), nil
	}
	type fields Announcement
	return json.Marshal(fields(a))
}

// UnmarshalJSON reads null as silence.
func (a *Announcement) UnmarshalJSON(data []byte) error {
	a.Silent = string(data) == "null"
	type fields Announcement
	return json.Unmarshal(data, (*fields)(a))
}

// Tenths is a number with one decimal, kept whole so that every host computes the same. It is written 0.5.
type Tenths int

// MarshalJSON writes the decimal.
func (t Tenths) MarshalJSON() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalJSON reads the decimal, and refuses one that is finer than tenths.
func (t *Tenths) UnmarshalJSON(data []byte) error {
	value, err := strconv.ParseFloat(string(data), 64)
	if err != nil || math.Abs(value) > 1e6 || math.Abs(value*10-math.Round(value*10)) > 1e-6 {
		return fmt.Errorf("%s is not a number of tenths, such as 0.5", data)
	}
	*t = Tenths(math.Round(value * 10))
	return nil
}

func (t Tenths) String() string { return strconv.FormatFloat(float64(t)/10, 'f', -1, 64) }

// Scalar is the value of a flag or counter: a bool, an int or a string. Scalars compare with ==.
type Scalar struct{ Value any }

// Truthy is false for false, 0, the empty string and no value.
func (s Scalar) Truthy() bool {
	return s.Value != nil && s.Value != false && s.Value != 0 && s.Value != ""
}

// Int is the value as a count: 0 unless it is a number.
func (s Scalar) Int() int {
	n, _ := s.Value.(int)
	return n
}

// MarshalJSON writes the bare value.
func (s Scalar) MarshalJSON() ([]byte, error) { return json.Marshal(s.Value) }

// UnmarshalJSON reads a bare value.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	if n, err := strconv.Atoi(string(data)); err == nil {
		s.Value = n
		return nil
	}
	if err := json.Unmarshal(data, &s.Value); err != nil {
		return err
	}
	switch s.Value.(type) {
	case bool, string, nil:
		return nil
	}
	return fmt.Errorf("%s is not true, false, a whole number or text", data)
}

func isString(data []byte) bool { return bytes.HasPrefix(data, []byte{'"'}) }

// Slug turns a label into an id: "Pay the toll!" gives pay_the_toll.
func Slug(label string) string {
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return strings.Join(words, "_")
}
