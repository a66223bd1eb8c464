label: Kafka client
subjects: [kafka client, kafka library, kafka driver, kafka sdk]
hints: [kafka, broker client]
interchangeable: true
technologies:
  confluent-kafka:
    name: confluent-kafka
    packages:
      python: [confluent-kafka]
      js: ["@confluentinc/kafka-javascript"]
      go: [github.com/confluentinc/confluent-kafka-go]
      dotnet: [Confluent.Kafka]
    implies: [kafka]
  kafka-python:
    name: kafka-python
    packages: {python: [kafka-python, kafka-python-ng]}
    imports: {python: [kafka]}
    implies: [kafka]
  aiokafka:
    name: aiokafka
    packages: {python: [aiokafka]}
    implies: [kafka]
  kafkajs:
    name: KafkaJS
    packages: {js: [kafkajs]}
    implies: [kafka]
  node-rdkafka:
    name: node-rdkafka
    packages: {js: [node-rdkafka]}
    implies: [kafka]
  kafka-node:
    name: kafka-node
    packages: {js: [kafka-node]}
    implies: [kafka]
  kafka-go:
    name: kafka-go
    packages: {go: [github.com/segmentio/kafka-go]}
    implies: [kafka]
  sarama:
    name: Sarama
    packages: {go: [github.com/IBM/sarama, github.com/Shopify/sarama]}
    implies: [kafka]
  franz-go:
    name: franz-go
    packages: {go: [github.com/twmb/franz-go]}
    implies: [kafka]
