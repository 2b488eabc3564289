<?php
/** The shortcode, as in [shoal puzzle="mackerel" challenge="daily" persist]. */

namespace ShoalPuzzles;

defined( 'ABSPATH' ) || exit;

/** What WordPress would misread inside a quoted value. A bracket ends the shortcode, and a backslash is dropped. */
const IN_JSON = array( '[' => '&#x5B;', ']' => '&#x5D;', '\\' => '&#x5C;' );

/** Writes those characters as entities before WordPress looks for shortcodes. */
function protect_json( $content ) {
	$shortcode = '/\[shoal\s((?:=\s*"[^"]*+"|=\s*\'[^\']*+\'|[^\[\]])*+)\]/';
	$protect   = fn( $found ) => '[shoal ' . strtr( $found[1], IN_JSON ) . ']';
	return preg_replace_callback( $shortcode, $protect, (string) $content ) ?? $content;
}

/** WordPress passes '' for a shortcode with no attributes, and lists those that have no value by number. */
function render_shortcode( $attributes ): string {
	$settings = array();
	foreach ( (array) $attributes as $name => $value ) {
		if ( is_int( $name ) ) {
			$settings[ strtolower( $value ) ] = true;
		} else {
			$settings[ $name ] = html_entity_decode( $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		}
	}
	return markup( $settings );
}
