label: Telegram library
subjects: [telegram, telegram library, telegram bot, telegram api, telegram client, telegram framework]
hints: [bot, bot framework, bot library, chat bot]
technologies:
  python-telegram-bot:
    name: python-telegram-bot
    packages: {python: [python-telegram-bot]}
    imports: {python: [telegram]}
  aiogram:
    name: aiogram
    packages: {python: [aiogram]}
  pytelegrambotapi:
    name: pyTelegramBotAPI
    aka: [telebot]
    packages: {python: [pytelegrambotapi]}
    imports: {python: [telebot]}
  telethon:
    name: Telethon
    packages: {python: [telethon]}
  pyrogram:
    name: Pyrogram
    packages: {python: [pyrogram]}
  telegraf-js:
    name: Telegraf
    packages: {js: [telegraf]}
  grammy:
    name: grammY
    packages: {js: [grammy, "@grammyjs/*"]}
  node-telegram-bot-api:
    name: node-telegram-bot-api
    packages: {js: [node-telegram-bot-api]}
  go-telegram-bot-api:
    name: go-telegram-bot-api
    packages: {go: [github.com/go-telegram-bot-api/telegram-bot-api]}
  telebot-go:
    name: Telebot
    packages: {go: [gopkg.in/telebot.v3, gopkg.in/telebot.v4]}
  teloxide:
    name: teloxide
    packages: {rust: [teloxide]}
