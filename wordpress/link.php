<?php
/** Reads a short link of the maker. The whole set is in the link, so nothing is fetched. */

namespace ShoalPuzzles;

defined( 'ABSPATH' ) || exit;

const MAX_TOKEN     = 32000;
const MAX_SET_BYTES = 262144;
const PLAY_SETTINGS = array( 'lang', 'theme', 'palette', 'practice', 'sound', 'untimed', 'tutorial', 'guidance' );

/** The settings that play a link's set, or a `WP_Error` that says why there are none. */
function settings_in( string $link ) {
	if ( ! preg_match( '/#set=([\w-]*)/', $link, $found ) ) {
		return new \WP_Error( 'link', __( 'Paste a link from the maker. It has #set= in it.', 'shoal-puzzles' ) );
	}
	$token = rtrim( $found[1], '_-' );
	if ( strlen( $token ) > MAX_TOKEN ) {
		return new \WP_Error( 'link', __( 'This link is too long. Make a smaller set.', 'shoal-puzzles' ) );
	}
	if ( preg_match( '/^[2-9]/', $token ) ) {
		return new \WP_Error( 'link', __( 'This link is from a newer maker. Update the plugin.', 'shoal-puzzles' ) );
	}
	$packed = preg_match( '/^1(.*)z$/', $token, $body ) ? base64_decode( strtr( $body[1], '-_', '+/' ), true ) : '';
	// Damaged data makes PHP warn as well as fail. Objects stay objects, so that an empty one is written back as {}.
	$json = (string) @gzuncompress( (string) $packed, MAX_SET_BYTES );
	$set  = strlen( $json ) > MAX_SET_BYTES ? null : json_decode( $json );
	if ( ! is_string( $set->puzzle ?? null ) || ! is_array( $set->challenges ?? null ) || ! $set->challenges ) {
		return new \WP_Error( 'link', __( 'This link is damaged or too large. Copy it from the maker again.', 'shoal-puzzles' ) );
	}
	$game = array(
		'puzzle'     => $set->puzzle,
		'caption'    => is_string( $set->title ?? null ) ? $set->title : '',
		'challenge'  => '1',
		'challenges' => wp_json_encode( $set->challenges ),
	);
	$path = count( $set->challenges ) > 1 ? array( 'picker' => true, 'persist' => true ) : array();
	$play = array_intersect_key( (array) ( $set->attributes ?? array() ), array_flip( PLAY_SETTINGS ) );
	return $game + $path + array_filter( $play, 'is_string' );
}
