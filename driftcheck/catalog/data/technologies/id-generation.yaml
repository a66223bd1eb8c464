label: ID generator
subjects: [id, ids, identifier, primary key, uuid, uuid library, uuid generation, id generation, id generator,
  id format, id scheme, id strategy, identifier format, identifier generation, unique id, unique identifier,
  entity id, public id, id 生成]
bans: [id library]
interchangeable: true
by_subject: true
technologies:
  # The standard libraries' UUIDs also name temporary files and requests, so only the packages count.
  uuid:
    name: UUID
    aka: [uuidv4, uuidv7, uuid4, uuid7, guid]
    packages: {js: [uuid, uuidv7], python: [uuid6, uuid7, uuid-utils], rust: [uuid], php: [ramsey/uuid]}
    imports: {php: [Ramsey\Uuid]}
    companions: [platform-uuid]
  google-uuid:
    name: google/uuid
    packages: {go: [github.com/google/uuid]}
    implies: [uuid]
  gofrs-uuid:
    name: gofrs/uuid
    packages: {go: [github.com/gofrs/uuid]}
    implies: [uuid]
  satori-uuid:
    name: satori/go.uuid
    packages: {go: [github.com/satori/go.uuid]}
    implies: [uuid]
  pborman-uuid:
    name: pborman/uuid
    packages: {go: [github.com/pborman/uuid]}
    implies: [uuid]
  nanoid:
    name: Nano ID
    packages: {js: [nanoid], python: [nanoid], rust: [nanoid], go: [github.com/matoous/go-nanoid]}
  ulid:
    name: ULID
    packages:
      js: [ulid, ulidx]
      python: [python-ulid, ulid-py]
      go: [github.com/oklog/ulid]
      rust: [ulid]
      dotnet: [Ulid]
    imports: {python: [ulid]}
  cuid:
    name: CUID
    aka: [cuid2]
    packages: {js: [cuid, "@paralleldrive/cuid2"], python: [cuid, cuid2]}
  ksuid:
    name: KSUID
    packages: {js: [ksuid], python: [svix-ksuid], go: [github.com/segmentio/ksuid]}
    imports: {python: [ksuid]}
  xid:
    name: xid
    packages: {go: [github.com/rs/xid]}
  shortid:
    name: shortid
    packages: {js: [shortid]}
  shortuuid:
    name: shortuuid
    packages: {python: [shortuuid], js: [short-uuid]}
    companions: [uuid, platform-uuid]
  snowflake-id:
    name: Snowflake ID
    packages: {python: [snowflake-id], go: [github.com/bwmarrin/snowflake, github.com/sony/sonyflake]}
    imports: {python: []}
  typeid:
    name: TypeID
    packages: {js: [typeid-js], python: [typeid-python]}
    imports: {python: [typeid]}
    companions: [uuid, platform-uuid]
  platform-uuid:
    name: a built-in UUID
    calls: [randomUUID, uuid4]
    ecosystems: [js, python]
    builtin: true
