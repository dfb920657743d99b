package phrase

import "strconv"

// Bearings names a cell of the map by the latitude and longitude of its south-west corner: "59°N 17°E".
func Bearings(row, column int) string {
	return degrees(69-row, "N", "S") + " " + degrees(column-180, "E", "W")
}

func degrees(angle int, above, below string) string {
	if angle < 0 {
		return strconv.Itoa(-angle) + "°" + below
	}
	return strconv.Itoa(angle) + "°" + above
}
