project(
  'spillway',
  version: '0.4.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64',
  default_options: ['buildtype=release'],
)

application_id = 'io.github.spillway_game.Spillway'

gnome = import('gnome')
i18n = import('i18n')

prefix = get_option('prefix')
datadir = get_option('datadir')

gtk = dependency('gtk4', version: '>= 4.8')
adwaita = dependency('libadwaita-1', version: '>= 1.2')
dependency('alsa')
dependency('libudev')
modern = get_option('modern').require(
  gtk.version().version_compare('>= 4.20') and adwaita.version().version_compare('>= 1.8'),
  error_message: 'it needs GTK 4.20 and libadwaita 1.8',
).allowed()
summary('modern', modern, bool_yn: true)

# build.rs runs these.
foreach tool : ['glib-compile-resources', 'glib-compile-schemas', 'msgfmt']
  find_program(tool)
endforeach
cargo = find_program('build-aux/meson-cargo')
search = run_command(cargo, 'toolchain', check: false)
assert(search.returncode() == 0, search.stderr().strip())
toolchain = search.stdout().strip()
cargo_env = {
  'CARGO': find_program(toolchain / 'cargo', 'cargo').full_path(),
  'RUSTC': find_program(toolchain / 'rustc', 'rustc').full_path(),
  'CARGO_TARGET_DIR': meson.project_build_root() / 'target',
  'SPILLWAY_FEATURES': modern ? 'modern' : '',
  'SPILLWAY_LOCALE_DIR': prefix / get_option('localedir'),
  'SPILLWAY_PROFILE': get_option('optimization') in ['0', 'g'] ? 'dev' : 'release',
}

custom_target(
  'cargo-build',
  output: meson.project_name(),
  command: [cargo, 'build', '@OUTPUT@', '@DEPFILE@'],
  depfile: 'spillway.d',
  env: cargo_env,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)
test('cargo', cargo, args: ['test'], env: cargo_env, timeout: 1800)

subdir('data')
subdir('po')

# The second is only in a release's tarball.
foreach licence : ['COPYING', 'CRATE-LICENSES']
  if import('fs').exists(licence)
    install_data(licence, install_dir: datadir / 'licenses' / meson.project_name())
  endif
endforeach
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
meson.add_dist_script(cargo, 'vendor')
