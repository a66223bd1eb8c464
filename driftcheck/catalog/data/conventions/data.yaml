# How times, money and ids are represented. words.yaml explains the keys.

concepts:
  timestamp: [timestamp, datetime, date time, date, times, time zone, timezone, time value, clock, date and time, time handling]
  utc: [utc]
  aware: [timezone aware, time zone aware, tz aware, aware, timestamptz]
  naive: [naive, local time, timezone naive, tz naive]
  iso: [iso 8601, iso, iso8601, rfc 3339, rfc3339, internally]
  money: [money, monetary, currency, price, amount, monetary value, monetary amount, currency amount, financial, balance, money amount,
    financial calculation, monetary field, money value, dollar amount, cost, fee, payment amount, billing amount]
  float: [float, floating point, double, floating point number, floating point arithmetic, float64, f64]
  cents: [cent, minor unit, smallest unit, smallest currency unit, pence, decimal, bigdecimal, minor currency unit]
  arithmetic: [math, arithmetic]
  integer: [integer, int, whole, bigint, int64, integers]
  id: [id, primary key, pk, entity id, record id, id generation, id format, id type, ids, identifier]
  uuid: [uuid, guid]
  uuid4: [uuid v4, uuidv4, uuid4, uuid 4, v4 uuid, random uuid]
  uuid7: [uuid v7, uuidv7, uuid7, uuid 7, v7 uuid]
  serial: [auto increment, autoincrement, auto incrementing, serial, sequential, auto incremented]

code:
  timestamp: [datetime]

conventions:
  utc-timestamps:
    title: times are in UTC, with their zone
    advice: Ask for the time in UTC.
    severity: MAJOR
    say: [utc|aware timestamp, no naive timestamp]
    also: [store, data, database, iso, format, input, aware]
    shared: true
    spare: [tests, scripts]
    evidence:
      - found: a time without a zone
        in: [python]
        words: [now(, today(, fromtimestamp, .now]
        holding: '\.(now|today)\(\s*\)|\.fromtimestamp\(|datetime\.now\b(?!\()'
        node:
          any:
            - {kind: call, name: 'datetime\.datetime\.(now|today)', source: '\(\s*\)$', not: {parent: {kind: call, text: astimezone|timestamp|strftime}}}
            - {kind: call, name: 'datetime\.datetime\.fromtimestamp', source: '^[^,]*$', not: {parent: {kind: call, text: astimezone}}}
            - {kind: name, name: 'datetime\.datetime\.now', parent: {kind: call, named: {'default.*|onupdate': {}}}}
      - {found: a time without a zone, in: [rust, jvm, dotnet], words: [now], line: '\b(Local::now\(|LocalDateTime\.now\(\)|DateTime\.Now\b)'}
    wording: ["Timestamps are in UTC", "Timestamps | UTC", "Always use timezone-aware datetimes", "No naive datetimes", "Store all dates in UTC"]
    bad: {a.py: "from datetime import datetime\nat = datetime.now()\n", a.rs: "fn a() { Local::now(); }\n"}
    good: {a.py: "from datetime import UTC, datetime\nat = datetime.now(UTC)\n"}

  aware-timestamps:
    title: times carry their zone
    advice: Use `datetime.now(UTC)`.
    severity: MAJOR
    say: [aware timestamp, no naive timestamp]
    also: [store, data, database, utc]
    shared: true
    spare: [tests, scripts]
    evidence:
      - {found: a time without a zone, in: [python], words: [utcnow, utcfromtimestamp], reference: 'datetime\.datetime\.(utcnow|utcfromtimestamp)'}
    wording: ["Datetimes are timezone-aware"]
    bad: {a.py: "from datetime import datetime\nat = datetime.utcnow()\n"}
    good: {a.py: "from datetime import UTC, datetime\nat = datetime.now(UTC)\n"}

  money-not-floats:
    title: money is never a float
    advice: Use whole minor units, or a decimal type.
    severity: MAJOR
    say: [no money float, money cents|integer]
    also: [store, data, database, integer, cents, type, arithmetic]
    shared: true
    spare: [tests]
    evidence:
      - found: money as a float
        path: '\.(sql|prisma|py|[jt]s|go|rs|rb|java|kt|cs)$'
        words: [float, double, real, f64, f32]
        line: '((?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:(price|amount|cost|balance|fee|subtotal|salary|revenue|refund)s?)(_(usd|eur|gbp|cents|due|paid))?["''`]?
          (\s+(?i:float\d*|double|real)\b | \s*:\s*(Optional\[|Mapped\[|Option<)?(float|f64|f32)\b | \s*[:=]\s*(\w+\.)?(real|doublePrecision|float|double|FloatField)\(["'')\w]*["'')]\)?(\.|,|\s*\}|$)
          | (:.*)?\s=\s(\w+\.)?(Column|mapped_column)\((\w+\.)?Float\b | \s=\s(\w+\.)?FloatField\()'
    wording: ["Money is never a float", "Money | Integer cents", "Store prices as integer cents", "Use Decimal for monetary values",
      "Do not use float math for money"]
    bad:
      db/002.sql: "ALTER TABLE tour ADD COLUMN price FLOAT;\n"
      a.py: "class Order:\n    total_amount: float\n"
      a.ts: "const t = pgTable('t', {\n  balance: real('balance').notNull(),\n})\n"
      b.ts: "const t = pgTable('t', { fee: real('fee') })\n"
      a.go: "package a\ntype A struct {\n\tPrice float64\n}\n"
    good: {db/002.sql: "ALTER TABLE tour ADD COLUMN latitude FLOAT;\n"}

  uuid-v4:
    title: ids are UUIDs of version 4
    advice: Generate a version 4 UUID.
    severity: MAJOR
    say: [uuid4 id]
    also: [format, database, data]
    unless: [uuid7]
    plain_subject: true
    shared: true
    spare: [tests]
    evidence:
      - {found: a UUID of another version, words: [uuid, v7, v1, v6], call: '(.*\.)?(uuid[167]|uuidv[167]|NewV[167]|randomUUIDv7)|uuid\.(v[167]|NewUUID)|.*Uuid::(now|new)_v[167]',
         not_near: '(?i)request.?id|trace|correlation'}
    wording: ["IDs are UUID v4", "IDs | UUID v4 via gofrs/uuid"]
    bad: {a.go: "package a\nfunc a() { uuid.NewV7() }\n", a.py: "import uuid\nkey = uuid.uuid1()\n"}
    good: {a.py: "import uuid\nkey = uuid.uuid4()\n"}

  uuid-v7:
    title: ids are UUIDs of version 7
    advice: Generate a version 7 UUID.
    severity: MAJOR
    say: [uuid7 id]
    also: [format, database, data]
    unless: [uuid4]
    plain_subject: true
    shared: true
    spare: [tests]
    evidence:
      - found: a UUID of another version
        words: [uuid]
        path: '\.(sql|prisma|py|[jt]sx?|go|rs)$'
        line: '\b(uuid[14]\b|uuidv4\(|randomUUID\(|uuid\.(New|NewString|NewRandom|NewV4|v4)\(|Uuid::new_v4|gen_random_uuid\(|uuid_generate_v4\(|@default\(uuid\(\)\))'
        on_line: '(?i)\bid["''`]?(\s*:?=|\s*:|\s+(uuid|string)\b)'
        not_on_line: '(?i)^\s*(import|from)\b|request|trace|correlation|token|nonce|session'
    wording: ["IDs are UUIDv7", "Primary keys | UUID v7"]
    bad: {a.py: "import uuid\nOrder(id=uuid.uuid4())\n", a.ts: "const row = { id: crypto.randomUUID() }\n"}
    good: {a.py: "import uuid\nnonce = uuid.uuid4()\n", a.ts: "send({ id, key: uuidv4() })\n"}

  no-serial-ids:
    title: no id is a counter
    advice: Give the table a UUID as its key.
    severity: MAJOR
    say: [uuid|uuid4|uuid7 id, no serial id]
    also: [format, database, data, integer, schema]
    plain_subject: true
    shared: true
    spare: [tests]
    evidence:
      - found: an id that counts up
        path: '\.(sql|prisma|py|[jt]s|go|rs)$'
        words: [serial, increment, identity, autofield, primary_key]
        line: '(?i)\bid["`]?\s+((big)?serial\b|\w+.*\b(auto_?increment|as\ identity)) | @id\ @default\(autoincrement | \bid:\s*(big)?serial\( | \bid\s=\smodels\.(Big)?AutoField
          | \bid(:\ Mapped\[int\]\ =\ mapped_column\(|\ =\ (\w+\.)?Column\((\w+\.)?(Big)?Integer,\ )primary_key=True'
    wording: ["Primary keys are UUIDs", "No auto-increment ids"]
    bad: {db/002.sql: "CREATE TABLE a (id SERIAL PRIMARY KEY);\n"}
    good: {db/002.sql: "CREATE TABLE a (id uuid PRIMARY KEY, serial text);\n"}

  append-only-table:
    title: rows of `{name}` are never changed or deleted
    advice: Add a row that corrects the old one.
    severity: MAJOR
    say: [=append_only name]
    also: [schema, data]
    name_shape: '[A-Za-z]\w+'
    shared: true
    spare: [tests, scripts, database-setup]
    evidence_of_name:
      - found: a statement that changes its rows
        words: [update, delete, truncate]
        text: '(?i)\b(delete\s+from|truncate\s+table)\s+["`]?(\w+\.)?NAMEs?\b | \bupdate\s+["`]?(\w+\.)?NAMEs?["`]?\s+set\b
          | \b(db|tx|trx)\s*\.(update|delete)\((schema\.)?NAMEs?\) | \b(prisma|db|tx)\.NAME\.(update|delete|upsert)(many)?\('
        not_on_line: '^\s*(\#|//|/?\*|--)'
    wording: ["`till_entries` is append-only", "The `ledger` table is append-only"]
    bad:
      a.py: "cursor.execute('UPDATE till_entries SET cents = 0')\n"
      a.ts: "await db.delete(tillEntries).where(old)\n"
    good:
      a.py: "# Never DELETE FROM till_entries\ncursor.execute('DELETE FROM draft_till_entries')\n"
      a.ts: "await db.insert(tillEntries).values(row)\n"
