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
      python: [kafka-python, confluent-kafka, aiokafka]
      js: [kafkajs, node-rdkafka, "@confluentinc/kafka-javascript", kafka-node]
      go: [github.com/segmentio/kafka-go, github.com/IBM/sarama, github.com/Shopify/sarama,
        github.com/confluentinc/confluent-kafka-go, github.com/twmb/franz-go]
      rust: [rdkafka]
      jvm: ["org.apache.kafka:*", "org.springframework.kafka:*"]
      ruby: [ruby-kafka, karafka]
      dotnet: [Confluent.Kafka]
    imports: {python: [kafka, confluent_kafka, aiokafka], jvm: [org.apache.kafka, org.springframework.kafka]}
    images: [confluentinc/cp-kafka, bitnami/kafka, apache/kafka, wurstmeister/kafka]
    can_be: [task-queue]
    companions: [redpanda]
  redpanda:
    name: Redpanda
    images: [redpandadata/redpanda]
    can_be: [task-queue]
    implies: [kafka]
  rabbitmq:
    name: RabbitMQ
    aka: [amqp]
    words: [bunny]
    packages:
      python: [pika, aio-pika]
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
    can_be: [task-queue]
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
    can_be: [task-queue]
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
    can_be: [task-queue]
  google-pubsub:
    name: Google Cloud Pub/Sub
    aka: [google pub/sub, cloud pub/sub, gcp pub/sub]
    packages: {python: [google-cloud-pubsub], js: ["@google-cloud/pubsub"], go: [cloud.google.com/go/pubsub]}
    imports: {python: [google.cloud.pubsub, google.cloud.pubsub_v1]}
    can_be: [task-queue]
  azure-service-bus:
    name: Azure Service Bus
    packages: {python: [azure-servicebus], js: ["@azure/service-bus"], dotnet: [Azure.Messaging.ServiceBus]}
    imports: {python: [azure.servicebus]}
    can_be: [task-queue]
  amazon-kinesis:
    name: Amazon Kinesis
    aka: [kinesis, aws kinesis]
    packages: {js: ["@aws-sdk/client-kinesis"]}
    can_be: [task-queue]
  apache-pulsar:
    name: Apache Pulsar
    aka: [pulsar]
    words: [pulsar]
    packages: {python: [pulsar-client], js: [pulsar-client], go: [github.com/apache/pulsar-client-go]}
    imports: {python: [pulsar]}
    images: [apachepulsar/pulsar]
    can_be: [task-queue]
  activemq:
    name: ActiveMQ
    packages: {jvm: ["org.apache.activemq:*"]}
    imports: {jvm: [org.apache.activemq]}
    images: [apache/activemq-classic, apache/activemq-artemis]
    can_be: [task-queue]
  rocketmq:
    name: RocketMQ
    packages: {jvm: ["org.apache.rocketmq:*"]}
    imports: {jvm: [org.apache.rocketmq]}
    can_be: [task-queue]
  nsq:
    name: NSQ
    packages: {go: [github.com/nsqio/go-nsq], js: [nsqjs]}
    images: [nsqio/nsq]
    can_be: [task-queue]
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
    can_be: [task-queue]
  redis-streams:
    name: Redis Streams
    aka: [redis pub/sub]
    can_be: [task-queue]
    implies: [redis]
