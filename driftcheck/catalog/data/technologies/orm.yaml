# Query builders are marked `builtin`: they compete with an ORM, but "no ORM" does not ban them.
label: ORM or query builder
subjects: [orm, odm, object-relational mapper, object relational mapping, query builder, data access,
  data access layer, database access, db access, database layer, db layer, data layer, persistence layer,
  query layer, sql toolkit, database toolkit, database library, db library, orm 框架, 数据访问, acceso a datos]
hints: [database, db, persistence, query, sql, model, storage, data, datastore, data store, database client,
  db client, 数据库, データベース, base de datos, banco de dados, datenbank]
bans: [orm, odm, object-relational mapper]
technologies:
  sqlalchemy:
    name: SQLAlchemy
    packages: {python: [sqlalchemy, flask-sqlalchemy]}
  sqlmodel:
    name: SQLModel
    packages: {python: [sqlmodel]}
    companions: [sqlalchemy]
  django-orm:
    name: Django ORM
    aka: [django models]
    imports: {python: [django.db.models]}
    implies: [django]
  peewee:
    name: Peewee
    packages: {python: [peewee]}
    imports: {python: [peewee, playhouse]}
  tortoise-orm:
    name: Tortoise ORM
    aka: [tortoise]
    words: [tortoise]
    packages: {python: [tortoise-orm]}
    imports: {python: [tortoise]}
  pony-orm:
    name: Pony ORM
    aka: [pony]
    words: [pony]
    packages: {python: [pony]}
  piccolo:
    name: Piccolo
    words: [piccolo]
    packages: {python: [piccolo]}
  ormar:
    name: ormar
    packages: {python: [ormar]}
    companions: [sqlalchemy]
  gino:
    name: GINO
    packages: {python: [gino]}
    companions: [sqlalchemy]
  sqlobject:
    name: SQLObject
    words: [sql object]
    packages: {python: [sqlobject]}
  mongoengine:
    name: MongoEngine
    packages: {python: [mongoengine, flask-mongoengine]}
    implies: [mongodb]
  beanie:
    name: Beanie
    words: [beanie]
    packages: {python: [beanie]}
    implies: [mongodb]
  odmantic:
    name: ODMantic
    packages: {python: [odmantic]}
    implies: [mongodb]
  prisma:
    name: Prisma
    aka: [prisma orm]
    packages: {js: [prisma, "@prisma/client"], python: [prisma]}
    files: ["*.prisma"]
    can_be: [migrations]
  drizzle:
    name: Drizzle
    aka: [drizzle orm]
    words: [drizzle]
    packages: {js: [drizzle-orm]}
    files: ["drizzle.config.*"]
    can_be: [migrations]
  typeorm:
    name: TypeORM
    packages: {js: [typeorm, "@nestjs/typeorm"]}
    files: ["ormconfig.*"]
    can_be: [migrations]
  sequelize:
    name: Sequelize
    packages: {js: [sequelize, sequelize-typescript, "@sequelize/core", "@nestjs/sequelize"]}
    files: [.sequelizerc]
    can_be: [migrations]
  mikroorm:
    name: MikroORM
    packages: {js: ["@mikro-orm/core"]}
    can_be: [migrations]
    companions: [knex]
  mongoose:
    name: Mongoose
    words: [mongoose]
    packages: {js: [mongoose, "@nestjs/mongoose", "@typegoose/typegoose"]}
    implies: [mongodb]
  knex:
    name: Knex
    aka: [knex.js]
    packages: {js: [knex]}
    files: ["knexfile.*"]
    builtin: true
    can_be: [migrations]
  kysely:
    name: Kysely
    packages: {js: [kysely]}
    builtin: true
    can_be: [migrations]
  objectionjs:
    name: Objection.js
    words: [objection]
    packages: {js: [objection]}
    companions: [knex]
  bookshelf:
    name: Bookshelf
    words: [bookshelf]
    packages: {js: [bookshelf]}
    companions: [knex]
  lucid:
    name: Lucid
    words: [lucid]
    packages: {js: ["@adonisjs/lucid"]}
    companions: [knex]
  waterline:
    name: Waterline
    words: [waterline]
    packages: {js: [waterline]}
  gorm:
    name: GORM
    packages: {go: [gorm.io/gorm, github.com/jinzhu/gorm]}
    can_be: [migrations]
  ent:
    name: Ent
    aka: [entgo]
    words: [ent]
    packages: {go: [entgo.io/ent]}
  bun-orm:
    name: Bun
    aka: [uptrace/bun]
    words: [bun]
    packages: {go: [github.com/uptrace/bun]}
  go-pg:
    name: go-pg
    packages: {go: [github.com/go-pg/pg]}
    implies: [postgresql]
  xorm:
    name: XORM
    packages: {go: [xorm.io/xorm, github.com/go-xorm/xorm]}
  sqlboiler:
    name: SQLBoiler
    packages: {go: [github.com/volatiletech/sqlboiler, github.com/aarondl/sqlboiler]}
  gorp:
    name: gorp
    packages: {go: [github.com/go-gorp/gorp]}
  diesel:
    name: Diesel
    words: [diesel]
    packages: {rust: [diesel, diesel-async]}
    files: [diesel.toml]
    can_be: [migrations]
  seaorm:
    name: SeaORM
    packages: {rust: [sea-orm]}
    can_be: [migrations]
    companions: [sqlx]
  rbatis:
    name: Rbatis
    packages: {rust: [rbatis]}
  hibernate:
    name: Hibernate
    aka: [jpa, spring data jpa]
    words: [hibernate]
    packages:
      jvm: ["org.hibernate:hibernate-core", "org.hibernate.orm:*",
        "org.springframework.boot:spring-boot-starter-data-jpa"]
    imports:
      jvm: [jakarta.persistence, javax.persistence, org.hibernate.Session, org.hibernate.annotations,
        org.springframework.data.jpa]
  mybatis:
    name: MyBatis
    aka: [mybatis-plus]
    packages: {jvm: ["org.mybatis:*", "org.mybatis.spring.boot:*", "com.baomidou:mybatis-plus*"]}
    imports: {jvm: [org.apache.ibatis, org.mybatis, com.baomidou.mybatisplus]}
  jooq:
    name: jOOQ
    packages: {jvm: ["org.jooq:jooq", "org.springframework.boot:spring-boot-starter-jooq"]}
    imports: {jvm: [org.jooq.DSLContext, org.jooq.impl]}
    builtin: true
  exposed:
    name: Exposed
    words: [exposed]
    packages: {jvm: ["org.jetbrains.exposed:*"]}
    imports: {jvm: [org.jetbrains.exposed]}
  room:
    name: Room
    words: [room]
    packages: {jvm: ["androidx.room:*"]}
    imports: {jvm: [androidx.room]}
  active-record:
    name: Active Record
    words: [active record]
    packages: {ruby: [activerecord]}
    imports: {ruby: [active_record]}
    can_be: [migrations]
  sequel:
    name: Sequel
    words: [sequel]
    packages: {ruby: [sequel]}
  mongoid:
    name: Mongoid
    packages: {ruby: [mongoid]}
    implies: [mongodb]
  eloquent:
    name: Eloquent
    words: [eloquent]
    packages: {php: [illuminate/database]}
    imports: {php: [Illuminate\Database\Eloquent]}
  doctrine:
    name: Doctrine
    words: [doctrine]
    packages: {php: [doctrine/orm]}
    imports: {php: [Doctrine\ORM]}
  ef-core:
    name: Entity Framework Core
    aka: [ef core, entity framework]
    packages: {dotnet: [Microsoft.EntityFrameworkCore, EntityFramework]}
    can_be: [migrations]
  nhibernate:
    name: NHibernate
    packages: {dotnet: [NHibernate]}
  sqlsugar:
    name: SqlSugar
    packages: {dotnet: [SqlSugarCore]}
    imports: {dotnet: [SqlSugar]}
  linq-to-db:
    name: LINQ to DB
    packages: {dotnet: [linq2db]}
    imports: {dotnet: [LinqToDB]}
  sqlx:
    name: sqlx
    packages: {rust: [sqlx], go: [github.com/jmoiron/sqlx]}
    builtin: true
    can_be: [migrations, database-driver]
  sqlc:
    name: sqlc
    files: [sqlc.yaml, sqlc.yml, sqlc.json]
    ecosystems: [go]
    builtin: true
  database-sql:
    name: database/sql
    ecosystems: [go]
    builtin: true
    companions: [sqlx, sqlc]
  dapper:
    name: Dapper
    words: [dapper]
    packages: {dotnet: [Dapper]}
    builtin: true
  jdbi:
    name: Jdbi
    packages: {jvm: ["org.jdbi:*"]}
    imports: {jvm: [org.jdbi]}
    builtin: true
  # Listing the package `fluent` would make "fluent query builder" a choice of it.
  vapor-fluent:
    name: FluentKit
    aka: [vapor fluent]
    packages: {swift: [fluent-kit]}
    imports: {swift: [Fluent, FluentKit]}
