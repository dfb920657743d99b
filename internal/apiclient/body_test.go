package apiclient_test

import (
	"crypto/rand"
	"strings"
	"testing"

	"codexofconquest/internal/apiclient"
	"codexofconquest/internal/expect"
)

func TestABodyIsMadeFromAPipeAndPairs(t *testing.T) {
	for name, test := range map[string]struct{ piped, pairs, want string }{
		"JSON stays JSON":            {"", `a=1 b=true c=null d=[1] e="2"`, `{"a":1,"b":true,"c":null,"d":[1],"e":"2"}`},
		"the rest is text":           {"", "a=007 b=No c= d=x=y e=[Aside]", `{"a":"007","b":"No","c":"","d":"x=y","e":"[Aside]"}`},
		"numbers keep their digits":  {`{"a": 1.10}`, "b=1.10", `{"a":1.10,"b":1.10}`},
		"a pair wins":                {`{"a": 1, "b": 2}`, "a=3", `{"a":3,"b":2}`},
		"a byte order mark is read":  {"\uFEFF{\"a\": 1}\r\n", "", `{"a":1}`},
		"PowerShell's UTF-16 is too": {"\xff\xfe{\x00\"\x00\xe9\x00\"\x00:\x001\x00}\x00", "", `{"é":1}`},
	} {
		t.Run(name, func(t *testing.T) {
			body, err := apiclient.Body([]byte(test.piped), strings.Fields(test.pairs))
			expect.Equal(t, "the error", err, nil)
			expect.Equal(t, "the body", string(body), test.want)
		})
	}
}

func TestABadBodyIsRefusedWithItsCause(t *testing.T) {
	for want, test := range map[string]struct{ piped, pairs string }{
		"not JSON, at line 2":      {"{\n\"a\": oops}", ""},
		"must be one JSON object":  {"[1]", ""},
		"one JSON object, such as": {"null", "a=1"},
		"neither UTF-8 nor UTF-16": {"{\"a\": \"Zo\xeb\"}", ""},
		"value of a is not UTF-8":  {"", "a=Zo\xeb"},
		"a is given twice":         {"", "a=1 a=2"},
		`"=1" is not FIELD=VALUE`:  {"", "=1"},
		"nothing to send":          {" \n", ""},
	} {
		t.Run(want, func(t *testing.T) {
			if _, err := apiclient.Body([]byte(test.piped), strings.Fields(test.pairs)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAnEndlessPipeIsRefused(t *testing.T) {
	if _, err := apiclient.Read(rand.Reader); err == nil || !strings.Contains(err.Error(), "over the limit of 64 MiB") {
		t.Errorf("got %v", err)
	}
}
