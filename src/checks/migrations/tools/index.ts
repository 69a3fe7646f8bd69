import { alembic } from './alembic.js'
import { atlas } from './atlas.js'
import { dbmate } from './dbmate.js'
import { diesel } from './diesel.js'
import { django } from './django.js'
import { drizzle } from './drizzle.js'
import { ecto } from './ecto.js'
import { efcore } from './efcore.js'
import { flyway } from './flyway.js'
import { golangMigrate } from './golang-migrate.js'
import { goose } from './goose.js'
import { knex } from './knex.js'
import { laravel } from './laravel.js'
import { numbered } from './numbered.js'
import { prisma } from './prisma.js'
import { rails } from './rails.js'
import { refinery } from './refinery.js'
import { room } from './room.js'
import { sqlx } from './sqlx.js'
import { typeorm } from './typeorm.js'
import type { ToolName } from './names.js'
import type { Tool } from './tool.js'

export const TOOLS: Record<ToolName, Tool> = {
  flyway,
  sqlx,
  refinery,
  diesel,
  prisma,
  drizzle,
  'golang-migrate': golangMigrate,
  goose,
  dbmate,
  atlas,
  knex,
  typeorm,
  rails,
  laravel,
  ecto,
  efcore,
  alembic,
  django,
  room,
  numbered,
}
