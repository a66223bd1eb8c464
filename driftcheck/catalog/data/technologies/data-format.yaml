label: serialization format
subjects: [serializer, serialiser, serialization, serialisation, serialization format, serialisation format, wire format, wire encoding,
  message format, message encoding, payload format, payload encoding, binary format, binary serialization,
  data interchange format, interchange format, 序列化格式, formato de serialización]
by_subject: true
spans_ecosystems: true
technologies:
  json-encoding:
    name: JSON
  protobuf:
    name: Protocol Buffers
    aka: [protobuf, proto3]
    packages:
      python: [protobuf, betterproto]
      js: [protobufjs, google-protobuf, "@bufbuild/protobuf"]
      go: [google.golang.org/protobuf, github.com/golang/protobuf]
      rust: [prost, protobuf]
      jvm: ["com.google.protobuf:*"]
      dotnet: [Google.Protobuf, protobuf-net]
    imports: {python: [google.protobuf, betterproto], jvm: [com.google.protobuf]}
    companions: [grpc]
  msgpack:
    name: MessagePack
    packages:
      python: [msgpack, ormsgpack]
      js: ["@msgpack/msgpack", msgpackr, msgpack-lite]
      go: [github.com/vmihailenco/msgpack]
      rust: [rmp-serde]
      jvm: ["org.msgpack:*"]
      ruby: [msgpack]
      dotnet: [MessagePack]
    imports: {jvm: [org.msgpack]}
  avro:
    name: Apache Avro
    aka: [avro]
    packages:
      python: [avro, fastavro]
      js: [avsc]
      go: [github.com/hamba/avro, github.com/linkedin/goavro]
      rust: [apache-avro]
      jvm: ["org.apache.avro:*"]
    imports: {jvm: [org.apache.avro]}
  cbor:
    name: CBOR
    packages:
      python: [cbor2]
      js: [cbor, cbor-x]
      go: [github.com/fxamacker/cbor]
      rust: [ciborium, serde_cbor]
  flatbuffers:
    name: FlatBuffers
    packages:
      python: [flatbuffers]
      js: [flatbuffers]
      rust: [flatbuffers]
      go: [github.com/google/flatbuffers]
  capnproto:
    name: Cap'n Proto
    packages: {python: [pycapnp], rust: [capnp]}
    imports: {python: [capnp]}
  bincode:
    name: bincode
    packages: {rust: [bincode]}
  postcard:
    name: postcard
    words: [postcard]
    packages: {rust: [postcard]}
  pickle:
    name: pickle
    words: [pickle]
    aka: [pickling, unpickle, unpickling]
    packages: {python: [cloudpickle, dill]}
    imports: {python: [pickle, cloudpickle, dill]}
    builtin: true
