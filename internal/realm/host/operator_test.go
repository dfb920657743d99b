package host_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/store/storetest"
)

func TestMuteAndBanReachARunningServer(t *testing.T) {
	t.Parallel()
	dir := storetest.Dir(t)
	operator := func(code int, says string, args ...string) {
		t.Helper()
		conquest(t, code, says, append([]string{"realm", "--data", dir}, args...)...)
	}
	operator(1, "there is no realm in", "ban", "Ada")
	server := serve(t, "--data", dir)
	ada := server.expectAnswer(t, "", "start", object{"name": "Ada"})
	talkIs := func(reason realm.Reason) (a answer) {
		t.Helper()
		storetest.Until(t, "talk is answered with "+string(reason), func() bool {
			a, _ = ask(t.Context(), server.url, "say", object{"sessionId": ada.SessionID, "msg": "Hello"})
			return a.Reason == reason
		})
		return a
	}

	operator(0, "is under a mute until 2", "mute", "ada", "--for", "1h", "--why", "Too loud")
	expect.Equal(t, "the player is told why", strings.Contains(talkIs(realm.Muted).Error, "Too loud"), true)
	operator(0, ada.PID+"  Ada   mute until", "players")
	operator(0, `"penalty": "mute"`, "players", "--json")
	operator(0, "is lifted", "unmute", "Ada")
	talkIs("")

	operator(1, "there is no ban", "unban", "Ada")
	operator(1, "no player has", "ban", "Bo")
	operator(1, "more than nothing", "ban", "Ada", "--for", "0s")
	server.expectAnswer(t, "", "start", object{"name": "ADA"})
	operator(1, "2 players are named", "ban", "Ada")

	events := open(t, server.url+api.Prefix+"events?sessionId="+ada.SessionID)
	operator(0, "until it is lifted", "ban", ada.PID)
	expect.Equal(t, "the stream ends and says why", strings.Contains(bodyOf(t, events), "banned"), true)
	server.end(os.Kill)
	operator(0, "is lifted", "unban", ada.PID)
	serve(t, "--data", dir).expectAnswer(t, "", "start", object{"playerKey": ada.PlayerKey})
}

func TestBackupOfARunningServerRestores(t *testing.T) {
	t.Parallel()
	dir, file := storetest.Dir(t), filepath.Join(t.TempDir(), "realm.jsonl")
	server := serve(t, "--data", dir)
	ada := server.expectAnswer(t, "", "start", object{"name": "Ada"})
	then := server.expectAnswer(t, "", "command", object{"sessionId": ada.SessionID, "action": "shop:stall"})
	conquest(t, 0, "Records: 2.", "realm", "backup", file, "--data", dir)
	conquest(t, 1, "check that its folder exists", "realm", "backup", filepath.Join(file, "inside"), "--data", dir)
	server.expectAnswer(t, "", "command", object{"sessionId": ada.SessionID, "action": "buy:ale"})
	backup, err := os.ReadFile(file)
	must(t, err)
	for _, secret := range []string{ada.PlayerKey, ada.SessionID} {
		expect.Equal(t, "the backup holds a secret", strings.Contains(string(backup), secret), false)
	}

	conquest(t, 1, "another process is using", "realm", "restore", file, "--data", dir, "--replace")
	server.end(os.Kill)
	conquest(t, 1, "add --replace", "realm", "restore", file, "--data", dir)
	conquest(t, 1, "not a backup", "realm", "restore", "testdata/market/world.yaml", "--data", dir, "--replace")
	conquest(t, 0, "Records: 2.", "realm", "restore", file, "--data", dir, "--replace")
	conquest(t, 1, `live in the world "market"`, "serve", "--addr", "127.0.0.1:0", "--data", dir)
	expect.Equal(t, "the hero", serve(t, "--data", dir).expectAnswer(t, "", "state?sessionId="+ada.SessionID, nil).Hash, then.Hash)
}

// testdata/v1 is one realm, as a data folder and as a backup. Never write it again: add a v2 beside it.
func TestVersion1KeepsOpening(t *testing.T) {
	t.Parallel()
	for name, fill := range map[string]func(t *testing.T, dir string){
		"a data folder opens": func(t *testing.T, dir string) { must(t, os.CopyFS(dir, os.DirFS("testdata/v1/data"))) },
		"a backup restores": func(t *testing.T, dir string) {
			conquest(t, 0, "Restored", "realm", "restore", "testdata/v1/backup.jsonl", "--data", dir)
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := storetest.Dir(t)
			fill(t, dir)
			server := serve(t, "--data", dir)
			zoe := server.expectAnswer(t, "", "start", object{"playerKey": "45YYV3SIZGWZJAR7RFIKYZTOZ4"})
			expect.Equal(t, "the name", zoe.Name, "Zoë 龍")
			buy := object{"sessionId": zoe.SessionID, "action": "buy:cider", "seq": 4}
			expect.Equal(t, "her last command is a repeat", server.expectAnswer(t, "", "command", buy).Repeated, true)
			buy["seq"] = 5
			server.expectAnswer(t, "", "command", buy)
			held := server.expectAnswer(t, "", "wares?sessionId="+zoe.SessionID, nil).Lot
			expect.Equal(t, "her gold, ale and cider", []int{held.Gold, count(held, "ale"), count(held, "cider")}, []int{100_006, 1, 2})

			server.expectAnswer(t, realm.Muted, "say", object{"sessionId": "aaa99d976fb6-GMYJUJ7PODWBOZ6VU3WMJ2PKWC", "msg": "Hello"})
			server.expectAnswer(t, realm.Banned, "start", object{"playerKey": "RYHUX5HXN2R576FMQAQP2OERXC"})
			server.expectAnswer(t, "", "replay?id=u4m34eeusgwomfeg", nil)
			expect.Equal(t, "the duel is listed", strings.Contains(string(server.expectAnswer(t, "", "duels", nil).Duels), "u4m34eeusgwomfeg"), true)
		})
	}
}
