-- A server's tables.sqlite3, as SQL. The seats' tokens are ann, asa and di.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE rounds (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "rounds" VALUES('game',0,'
round
1 holds 10d Ad 7h
2 holds 5d 10h 6c
3 holds 6h 3c Ac
1 throws 10d draws Kh
2 throws 10h draws 8h
3 throws 6h draws 3d
1 throws Kh draws 5s
2 throws 8h draws 9c
3 calls
1 throws 7h draws 4h
2 throws 9c draws 7d
3 shows
');
INSERT INTO "rounds" VALUES('game',1,'
round
1 holds 7c 6d Qs
2 holds 4d 3d Ad
3 holds 7h 9h 5s
3 throws 9h draws 8h
1 throws Qs draws 4c
2 calls
3 throws 8h draws Js
');
CREATE TABLE server (host_key TEXT NOT NULL);
INSERT INTO "server" VALUES('the-hosts-key');
CREATE TABLE tables (id TEXT PRIMARY KEY, touched REAL NOT NULL, about TEXT NOT NULL);
INSERT INTO "tables" VALUES('lobby',1.79822609604440164562e+09,'{"members": [{"name": "Di", "token": "225ed6562f6887b1074b9d0908100afedb97b49e883ed40361f7470b990f43a4", "options": {"language": "en"}, "seat": null, "agrees": [], "stand_in": false, "ready": false}], "bots": ["casual", "casual", "casual"], "form": {"preset": "classic", "settings": {"limit": "200", "hand_size": "5", "call_at": "7", "penalty": "30", "ace_bonus": "0", "halve_at": "100 200", "take_off": "", "decks": "", "wrong_call": "all-score", "knockout": false, "penalty_plus_hand": true, "cut_in": false, "slap_down": true, "last_lap": false, "turn_up": true}}, "header": "", "note": "", "totals": [], "finished": ""}');
INSERT INTO "tables" VALUES('game',1.79822609604555511478e+09,'{"members": [{"name": "Ann", "token": "49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1", "options": {"language": "en", "pace": "instant"}, "seat": 0, "agrees": ["hint"], "stand_in": false, "ready": false}, {"name": "\u00c5sa", "token": "b323ba8eb5a4df2f162b251ea20b37f6887c7f88714de8ab70ebb4dc99beade5", "options": {"language": "sv"}, "seat": 1, "agrees": ["hint"], "stand_in": false, "ready": false}], "bots": ["casual"], "form": {"preset": "house", "settings": {"limit": "40", "hand_size": "3", "call_at": "7", "penalty": "20", "ace_bonus": "10", "halve_at": "50 100", "take_off": "", "decks": "", "wrong_call": "all-score", "knockout": false, "penalty_plus_hand": false, "cut_in": true, "slap_down": true, "last_lap": true, "turn_up": false}}, "header": "yaniv 1\nrules house\nlimit 40\nhand-size 3\nplayer Ann\nplayer \u00c5sa\nplayer Cy\nbot 3 casual\nseed 663423795809676178318780457468\n", "note": "\n# table 1: \n", "totals": [9, 18, 0], "finished": "yaniv 1\nrules house\nlimit 0\nhand-size 3\nplayer Ann\nplayer \u00c5sa\nplayer Cy\nbot 3 casual\n\nround\n1 holds 7s 2d 2c\n2 holds 3h 6s 5c\n3 holds 9h 6c 3c\n1 throws 7s draws 9d\n2 throws 6s draws 8d\n3 throws 9h takes 6s\n1 throws 9d draws Qs\n2 throws 8d draws 4s\n3 throws 6c 6s draws Kc\n1 throws Qs draws 9c\n2 throws 5c draws 10h\n3 throws Kc draws Ah\n1 throws 9c draws 7d\n2 throws 10h draws 10d\n2 slaps 10d\n3 calls\n1 throws 7d draws 2h\n2 throws 4s draws 6h\n3 shows\n"}');
COMMIT;
