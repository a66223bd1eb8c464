label: Discord library
subjects: [discord, discord library, discord bot, discord api, discord client, discord framework]
hints: [bot, bot framework, bot library, chat bot]
technologies:
  discord-py:
    name: discord.py
    packages: {python: [discord.py]}
    imports: {python: [discord]}
  # A fork that keeps the import name.
  pycord:
    name: Pycord
    packages: {python: [py-cord]}
    imports: {python: []}
    companions: [discord-py]
  nextcord:
    name: Nextcord
    packages: {python: [nextcord]}
  disnake:
    name: disnake
    packages: {python: [disnake]}
  hikari-discord:
    name: hikari
    packages: {python: [hikari]}
  discord-js:
    name: discord.js
    packages: {js: [discord.js]}
  eris-js:
    name: Eris
    packages: {js: [eris]}
  discordeno:
    name: Discordeno
    packages: {js: [discordeno, "@discordeno/bot"]}
  discordgo:
    name: DiscordGo
    packages: {go: [github.com/bwmarrin/discordgo]}
  disgo:
    name: DisGo
    packages: {go: [github.com/disgoorg/disgo]}
  serenity:
    name: Serenity
    words: [serenity, poise]
    packages: {rust: [serenity, poise]}
  twilight:
    name: Twilight
    words: [twilight]
    packages: {rust: [twilight-gateway, twilight-http]}
  jda:
    name: JDA
    packages: {jvm: ["net.dv8tion:JDA"]}
    imports: {jvm: [net.dv8tion.jda]}
  discord4j:
    name: Discord4J
    packages: {jvm: ["com.discord4j:*"]}
    imports: {jvm: [discord4j]}
  discord-net:
    name: Discord.Net
    packages: {dotnet: [Discord.Net]}
    imports: {dotnet: [Discord]}
  dsharpplus:
    name: DSharpPlus
    packages: {dotnet: [DSharpPlus]}
