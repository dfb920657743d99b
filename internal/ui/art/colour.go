package art

import "strconv"

// rgb is a colour, as 0xRRGGBB.
type rgb uint32

// The pigments that many pictures share.
const (
	violet     rgb = 0x6b3fa0
	paleViolet rgb = 0xd2b0ff
	gold       rgb = 0xa97b23
	leafGold   rgb = 0xe2b84f
	vellum     rgb = 0xf1e6cc
	ink        rgb = 0x1b1611
	candle     rgb = 0xffcf78
	ember      rgb = 0xf09a40
	white      rgb = 0xffffff
)

func (c rgb) String() string { return "#" + strconv.FormatUint(uint64(c|1<<24), 16)[1:] }

// mix moves the colour that many percent of the way to another.
func (c rgb) mix(other rgb, percent int) rgb {
	var mixed rgb
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(c>>shift&255), int(other>>shift&255)
		mixed |= rgb(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// light is the palette of an hour.
type light struct {
	zenith, sky, horizon rgb
	shadow               rgb
	// gloom is how many percent of its own colour everything loses to the shadow.
	gloom int
}

var (
	night = light{0x141c3a, 0x293d68, 0x6682ac, 0x0c1636, 70}

	// daylight holds the palettes that the hours between them blend.
	daylight = []struct {
		hour int
		light
	}{
		{0, night},
		{3, night},
		{5, light{0x303c63, 0x77718c, 0xdba58c, 0x1e1c33, 60}},
		{6, light{0x6d7fa0, 0xd3a9a0, 0xf8dba6, 0x352c48, 40}},
		{9, light{0x78a3b5, 0xbcd0c8, 0xf3e8c8, 0x22333a, 8}},
		{14, light{0x6a9cb2, 0xaccac6, 0xefe6c8, 0x1f3238, 2}},
		{17, light{0x7b98a8, 0xdcc59a, 0xf7d68e, 0x3e2a24, 22}},
		{19, light{0x37405f, 0xb4685a, 0xf4b668, 0x2a1830, 56}},
		{21, light{0x181f3c, 0x394166, 0x86707c, 0x141430, 68}},
		{23, night},
	}
)

// lightAt is the palette of an hour from 0 to 23.
func lightAt(hour int) light {
	i := 1
	for daylight[i].hour < hour {
		i++
	}
	from, to := daylight[i-1], daylight[i]
	part := 100 * (hour - from.hour) / (to.hour - from.hour)
	return light{
		from.zenith.mix(to.zenith, part), from.sky.mix(to.sky, part), from.horizon.mix(to.horizon, part),
		from.shadow.mix(to.shadow, part), from.gloom + (to.gloom-from.gloom)*part/100,
	}
}

func (l light) haze() rgb { return l.sky.mix(l.horizon, 45) }

func (l light) lampsLit() bool { return l.gloom > 45 }

// tone is how a pigment looks at a nearness from 0, lost in the haze, to 100, dark in the foreground.
func (l light) tone(pigment rgb, near int) rgb {
	dark := l.gloom + (100-l.gloom)*near*near*near/1_700_000
	return pigment.mix(l.shadow, dark).mix(l.haze(), (100-near)*(100-near)/108)
}
