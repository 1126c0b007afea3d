-- Times are in six-second rounds and lengths in feet. Columns that hold a nested value hold it as JSON.

CREATE TABLE campaign (
  id          TEXT PRIMARY KEY CHECK (id = 'campaign'),
  -- Counts every change. A command that was made against an older one is refused.
  revision    INTEGER NOT NULL DEFAULT 0,
  -- The history's present step and the log's last entry. Whatever lies past them has been undone.
  step        INTEGER NOT NULL DEFAULT 0,
  log_end     INTEGER NOT NULL DEFAULT 0,
  name        TEXT NOT NULL DEFAULT '',
  ruleset     TEXT NOT NULL DEFAULT '',
  house_rules TEXT NOT NULL DEFAULT '{}',
  clock       INTEGER NOT NULL DEFAULT 0 CHECK (clock >= 0),
  session_id  TEXT REFERENCES sessions DEFERRABLE INITIALLY DEFERRED,
  screen      TEXT NOT NULL DEFAULT 'table',
  scene_id    TEXT,
  units       TEXT NOT NULL DEFAULT 'feet' CHECK (units IN ('feet', 'metres')),
  roller      TEXT NOT NULL DEFAULT 'belay' CHECK (roller IN ('belay', 'typed')),
  random      TEXT NOT NULL DEFAULT '[]',
  next_id     INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE characters (
  id          TEXT PRIMARY KEY,
  name        TEXT NOT NULL CHECK (name <> ''),
  kind        TEXT NOT NULL CHECK (kind IN ('character', 'creature')),
  level       REAL NOT NULL CHECK (level >= 0),
  size        TEXT NOT NULL,
  height      REAL NOT NULL CHECK (height > 0),
  weight      REAL CHECK (weight >= 0),
  abilities   TEXT NOT NULL,
  max_hp      INTEGER NOT NULL CHECK (max_hp > 0),
  reflex      INTEGER NOT NULL,
  base_attack INTEGER NOT NULL,
  speeds      TEXT NOT NULL,
  armour      TEXT NOT NULL,
  load        REAL NOT NULL CHECK (load >= 0),
  bonuses     TEXT NOT NULL,
  traits      TEXT NOT NULL,
  notes       TEXT NOT NULL,
  retired     INTEGER NOT NULL CHECK (retired IN (0, 1))
) STRICT;

CREATE TABLE ranks (
  character_id TEXT NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  skill        TEXT NOT NULL,
  ranks        REAL NOT NULL CHECK (ranks >= 0 AND ranks * 2 = round(ranks * 2)),
  PRIMARY KEY (character_id, skill)
) STRICT, WITHOUT ROWID;

CREATE TABLE bodies (
  id             TEXT PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  damage         INTEGER NOT NULL CHECK (damage >= 0),
  nonlethal      INTEGER NOT NULL CHECK (nonlethal >= 0),
  fatigue        TEXT NOT NULL CHECK (fatigue IN ('fresh', 'fatigued', 'exhausted')),
  exertion       INTEGER NOT NULL CHECK (exertion >= 0),
  fatigue_checks INTEGER NOT NULL,
  rested         INTEGER NOT NULL,
  labour         INTEGER NOT NULL,
  deep_turns     INTEGER NOT NULL,
  breath         TEXT,
  drowning       INTEGER NOT NULL,
  senseless      INTEGER NOT NULL,
  stable         INTEGER NOT NULL,
  prone          INTEGER NOT NULL,
  hands_full     INTEGER NOT NULL CHECK (hands_full BETWEEN 0 AND 2),
  effects        TEXT NOT NULL
) STRICT;

CREATE TABLE origins (
  id     TEXT PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  source TEXT NOT NULL,
  sheet  TEXT NOT NULL
) STRICT;

CREATE TABLE routes (
  id    TEXT PRIMARY KEY,
  name  TEXT NOT NULL CHECK (name <> ''),
  notes TEXT NOT NULL,
  parts TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
  id    TEXT PRIMARY KEY,
  title TEXT NOT NULL CHECK (title <> ''),
  date  TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;

CREATE TABLE scenes (
  id         TEXT PRIMARY KEY,
  name       TEXT NOT NULL CHECK (name <> ''),
  route      TEXT NOT NULL,
  rigging    TEXT NOT NULL,
  "order"    TEXT NOT NULL,
  round      INTEGER NOT NULL CHECK (round > 0),
  time       INTEGER NOT NULL CHECK (time >= 0),
  threatened INTEGER NOT NULL,
  note       TEXT NOT NULL,
  reveal     TEXT NOT NULL
) STRICT;

-- Keyed by character, so nobody is in two scenes.
CREATE TABLE seats (
  id         TEXT PRIMARY KEY REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
  scene_id   TEXT NOT NULL REFERENCES scenes DEFERRABLE INITIALLY DEFERRED,
  place      TEXT NOT NULL,
  initiative REAL,
  last_round INTEGER NOT NULL,
  plan       TEXT,
  threatened INTEGER NOT NULL,
  hidden     INTEGER NOT NULL
) STRICT;

CREATE TABLE waiting (
  id      TEXT PRIMARY KEY,
  act     TEXT NOT NULL,
  answers TEXT NOT NULL,
  ask     TEXT NOT NULL,
  so_far  TEXT NOT NULL
) STRICT;

-- The log outlives the scenes, sessions and characters that it names, so it has no foreign keys.
CREATE TABLE log (
  id         INTEGER PRIMARY KEY,
  scene_id   TEXT,
  session_id TEXT,
  ruleset    TEXT NOT NULL,
  round      INTEGER,
  clock      INTEGER NOT NULL,
  names      TEXT NOT NULL,
  heights    TEXT NOT NULL,
  secret     INTEGER NOT NULL,
  folded     INTEGER NOT NULL,
  events     TEXT NOT NULL
) STRICT;

CREATE INDEX log_by_scene ON log (scene_id);

CREATE TABLE folded_turns (
  entry_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  entry    TEXT NOT NULL,
  PRIMARY KEY (entry_id, position)
) STRICT;

-- Filled from the log behind play's back. Emptying it loses nothing: the next search fills it again.
CREATE VIRTUAL TABLE log_search USING fts5 (
  words, content = '', contentless_delete = 1, detail = none, tokenize = ascii,
  -- Without these, searching by the start of a word reads every entry that has it.
  prefix = '1 2 3 4 5 6 7 8 9'
);

CREATE TABLE history (
  step    INTEGER PRIMARY KEY,
  label   TEXT NOT NULL,
  changes TEXT NOT NULL,
  -- The log's last entry before the step, and after it.
  log_from INTEGER NOT NULL,
  log_to   INTEGER NOT NULL
) STRICT;

INSERT INTO campaign (id) VALUES ('campaign');
