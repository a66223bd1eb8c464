label: AMQP client
subjects: [amqp client, amqp library, rabbitmq client, rabbitmq library]
hints: [broker client]
interchangeable: true
technologies:
  pika:
    name: Pika
    packages: {python: [pika]}
    implies: [rabbitmq]
  aio-pika:
    name: aio-pika
    packages: {python: [aio-pika]}
    implies: [rabbitmq]
