const migration = (number, name, step) => ({
  [`db/migrate/${number}_${name.toLowerCase()}.rb`]: `class ${name} < ActiveRecord::Migration[6.1]
  def change
    ${step}
  end
end
`,
})

/** As Rails dumps it. */
const schema = (version, ...columns) => ({
  'db/schema.rb': `ActiveRecord::Schema.define(version: ${version}) do

  # These are extensions that must be enabled in order to support this database
  enable_extension "plpgsql"

  create_table "accounts", force: :cascade do |t|
${['t.text "name"', ...columns].map((column) => `    ${column}\n`).join('')}  end

end
`,
})
const adding = (options) => ({
  files: {
    ...migration(2, 'Owner', `add_column :accounts, :owner, :text${options}`),
    ...schema(2, `t.text "owner"${options}`),
  },
})

export const rails = {
  tools: 'ruby',
  first: {
    files: {
      ...migration(1, 'Accounts', 'create_table(:accounts) { |t| t.text :name }'),
      ...schema(1),
      'bin/rails': `#!/usr/bin/env ruby
APP_PATH = File.expand_path("../config/application", __dir__)
require "rails/commands"
`,
      Rakefile: 'require_relative "config/application"\nRails.application.load_tasks\n',
      'config.ru': '',
      'config/environment.rb': 'require_relative "application"\nRails.application.initialize!\n',
      'config/application.rb': `require "rails"
require "active_record/railtie"

class Shop < Rails::Application
  config.eager_load = false
  config.secret_key_base = "example"
end

# The dump's opening comment differs between releases of Rails, so this project does without it.
ActiveRecord::SchemaDumper.class_eval do
  def header(stream) = stream.puts("ActiveRecord::Schema.define(#{define_params}) do\\n\\n")
end
`,
    },
  },
  releases: [
    ['an optional column', 'pass', adding('')],
    ['a changed schema with no migration', 'block upgrade.refused', { files: schema(1, 't.text "owner"') }],
    ['a required column', 'block upgrade.refused:accounts.owner', adding(', null: false')],
  ],
}
