<?php
/** The puzzles' scripts. They lie in the plugin's own folder, and only a page that shows a puzzle asks for them. */

namespace ShoalPuzzles;

defined( 'ABSPATH' ) || exit;

function loader_url(): string {
	return add_query_arg( 'ver', VERSION, plugins_url( 'esm/loader.js', __FILE__ ) );
}

/** The address of each translation, by its language. */
function locale_urls(): array {
	$urls = array();
	foreach ( glob( __DIR__ . '/locales/*.js' ) as $file ) {
		$urls[ basename( $file, '.js' ) ] = plugins_url( 'locales/' . basename( $file ), __FILE__ );
	}
	return $urls;
}

function enqueue_scripts( string $lang ): void {
	$language = strtolower( preg_split( '/[-_]/', $lang )[0] );
	$locale   = locale_urls()[ $language ] ?? null;
	if ( $locale ) {
		wp_enqueue_script( "shoal-puzzles-$language", $locale, array(), VERSION, true );
	}
	wp_enqueue_script( 'shoal-puzzles-loader', loader_url(), array(), null, true );
}

/** WordPress has no way to enqueue a module before version 6.5. */
function as_module( $tag, $handle, $src ) {
	if ( 'shoal-puzzles-loader' !== $handle ) {
		return $tag;
	}
	return wp_get_script_tag( array( 'type' => 'module', 'src' => $src ) );
}
