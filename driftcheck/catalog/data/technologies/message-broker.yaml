label: message broker
subjects: [message broker, message queue, message bus, event bus, event streaming, event stream, event broker,
  messaging, broker, pub/sub, pubsub, queue, mq, streaming platform, 消息队列, 消息中间件, メッセージキュー, cola de mensajes,
  mensageria]
hints: [event, streaming, transport, communication, job queue, task queue, background job, integration]
bans: [message broker, message queue, broker, message bus]
spans_ecosystems: true
technologies:
  kafka:
    name: Kafka
    aka: [apache kafka]
    packages:
      rust: [rdkafka]
      jvm: ["org.apache.kafka:*", "org.springframework.kafka:*"]
      ruby: [ruby-kafka, karafka]
    imports: {jvm: [org.apache.kafka, org.springframework.kafka]}
    images: [confluentinc/cp-kafka, bitnami/kafka, apache/kafka, wurstmeister/kafka]
    companions: [redpanda]
  redpanda:
    name: Redpanda
    images: [redpandadata/redpanda]
    implies: [kafka]
  rabbitmq:
    name: RabbitMQ
    aka: [amqp]
    words: [bunny]
    packages:
      js: [amqplib, amqp-connection-manager]
      go: [github.com/rabbitmq/amqp091-go, github.com/streadway/amqp]
      rust: [lapin]
      jvm: ["com.rabbitmq:amqp-client", "org.springframework.boot:spring-boot-starter-amqp"]
      ruby: [bunny]
      php: [php-amqplib/php-amqplib]
      dotnet: [RabbitMQ.Client]
    imports: {jvm: [com.rabbitmq, org.springframework.amqp], php: [PhpAmqpLib]}
    images: [rabbitmq, bitnami/rabbitmq]
    urls: [amqp, amqps, pyamqp]
  nats:
    name: NATS
    aka: [jetstream, nats jetstream]
    words: [jetstream]
    packages:
      python: [nats-py]
      js: [nats, "@nats-io/*"]
      go: [github.com/nats-io/nats.go]
      rust: [async-nats, nats]
      jvm: ["io.nats:jnats"]
    imports: {python: [nats], jvm: [io.nats]}
    images: [nats]
    urls: [nats]
  amazon-sqs:
    name: Amazon SQS
    aka: [sqs, aws sqs]
    packages:
      js: ["@aws-sdk/client-sqs", sqs-consumer]
      go: [github.com/aws/aws-sdk-go-v2/service/sqs]
      rust: [aws-sdk-sqs]
      jvm: ["software.amazon.awssdk:sqs"]
      ruby: [aws-sdk-sqs]
      dotnet: [AWSSDK.SQS]
    imports: {jvm: [software.amazon.awssdk.services.sqs]}
    urls: [sqs]
    hosts: ["sqs.*.amazonaws.com"]
    companions: [aws]
  google-pubsub:
    name: Google Cloud Pub/Sub
    aka: [google pub/sub, cloud pub/sub, gcp pub/sub]
    packages: {python: [google-cloud-pubsub], js: ["@google-cloud/pubsub"], go: [cloud.google.com/go/pubsub]}
    imports: {python: [google.cloud.pubsub, google.cloud.pubsub_v1]}
    hosts: [pubsub.googleapis.com]
    companions: [google-cloud]
  azure-service-bus:
    name: Azure Service Bus
    packages: {python: [azure-servicebus], js: ["@azure/service-bus"], dotnet: [Azure.Messaging.ServiceBus]}
    imports: {python: [azure.servicebus]}
    hosts: ["*.servicebus.windows.net"]
    companions: [azure]
  amazon-kinesis:
    name: Amazon Kinesis
    aka: [kinesis, aws kinesis]
    packages: {js: ["@aws-sdk/client-kinesis"]}
    hosts: ["kinesis.*.amazonaws.com"]
    companions: [aws]
  apache-pulsar:
    name: Apache Pulsar
    aka: [pulsar]
    words: [pulsar]
    packages: {python: [pulsar-client], js: [pulsar-client], go: [github.com/apache/pulsar-client-go]}
    imports: {python: [pulsar]}
    images: [apachepulsar/pulsar]
  activemq:
    name: ActiveMQ
    packages: {jvm: ["org.apache.activemq:*"]}
    imports: {jvm: [org.apache.activemq]}
    images: [apache/activemq-classic, apache/activemq-artemis]
  rocketmq:
    name: RocketMQ
    packages: {jvm: ["org.apache.rocketmq:*"]}
    imports: {jvm: [org.apache.rocketmq]}
  nsq:
    name: NSQ
    packages: {go: [github.com/nsqio/go-nsq], js: [nsqjs]}
    images: [nsqio/nsq]
  mqtt:
    name: MQTT
    aka: [mosquitto]
    packages:
      python: [paho-mqtt, aiomqtt]
      js: [mqtt]
      go: [github.com/eclipse/paho.mqtt.golang]
      rust: [rumqttc]
      dotnet: [MQTTnet]
    imports: {python: [paho.mqtt, aiomqtt]}
    images: [eclipse-mosquitto, emqx/emqx]
  redis-streams:
    name: Redis Streams
    aka: [redis pub/sub]
    implies: [redis]
