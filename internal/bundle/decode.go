package bundle

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"reflect"

	"codexofconquest/internal/world"
)

// ErrDamaged refuses bytes that Encode did not write.
var ErrDamaged = errors.New("the bundled world is damaged. Fix: export the game again")

// Decode reads what Encode wrote.
func Decode(data []byte) (*world.World, error) {
	d := decoder{shape: data}
	size := d.upTo(len(data) - 1)
	if size > len(d.shape) {
		return nil, ErrDamaged
	}
	d.text, d.shape = string(d.shape[:size]), d.shape[size:]
	var content world.Content
	if d.value(reflect.ValueOf(&content).Elem()); d.damaged || len(d.text)+len(d.shape) > 0 {
		return nil, ErrDamaged
	}
	w := world.New(content)
	if w.Place(w.Campaign.Start) == nil {
		return nil, ErrDamaged
	}
	return w, nil
}

// decoder reads zeros once it has met damage. Every string that it gives is a piece of the one text.
type decoder struct {
	text    string
	shape   []byte
	damaged bool
}

func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.shape)
	if size <= 0 || d.damaged {
		d.damaged = true
		return 0
	}
	d.shape = d.shape[size:]
	return n
}

func (d *decoder) upTo(most int) int {
	if n := d.number(); most >= 0 && n <= uint64(most) {
		return int(n)
	}
	d.damaged = true
	return 0
}

func (d *decoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		size := d.upTo(len(d.text))
		v.SetString(d.text[:size])
		d.text = d.text[size:]
	case reflect.Int:
		zigzag := d.number()
		v.SetInt(int64(zigzag>>1) ^ -int64(zigzag&1))
	case reflect.Uint8:
		v.SetUint(d.number())
	case reflect.Bool:
		v.SetBool(d.number() == 1)
	case reflect.Struct:
		for mask := d.upTo(1<<v.NumField() - 1); mask != 0; mask &= mask - 1 {
			d.value(v.Field(bits.TrailingZeros(uint(mask))))
		}
	case reflect.Pointer:
		if d.number() == 1 {
			v.Set(reflect.New(v.Type().Elem()))
			d.value(v.Elem())
		}
	case reflect.Interface:
		d.heldValue(v)
	default:
		if size := d.upTo(len(d.shape)) - 1; size >= 0 {
			d.collection(v, size)
		}
	}
}

func (d *decoder) heldValue(v reflect.Value) {
	if at := d.upTo(len(held)) - 1; at >= 0 && held[at].AssignableTo(v.Type()) {
		v.Set(d.fresh(held[at]))
	}
}

func (d *decoder) collection(v reflect.Value, size int) {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), size, size))
		for i := range size {
			d.value(v.Index(i))
		}
		return
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), size))
	for range size {
		v.SetMapIndex(d.fresh(v.Type().Key()), d.fresh(v.Type().Elem()))
	}
}

func (d *decoder) fresh(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	d.value(v)
	return v
}
