<?php
/**
 * Plugin Name: Shoal Puzzles
 * Description: Five crafting puzzles for posts and pages, as a block and as the shortcode [shoal].
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: shoal-puzzles
 * Update URI: false
 */

namespace ShoalPuzzles;

defined( 'ABSPATH' ) || exit;

const VERSION = '{version}';

require __DIR__ . '/link.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/scripts.php';
require __DIR__ . '/shortcode.php';

/** Each puzzle's title and number of levels, by its name. */
function puzzles(): array {
	return wp_json_file_decode( __DIR__ . '/puzzles.json', array( 'associative' => true ) );
}

function render_block( array $block ): string {
	$settings = array(
		'puzzle'    => $block['puzzle'],
		'height'    => $block['height'],
		'theme'     => $block['theme'] ?? null,
		'persist'   => $block['persist'],
		'share-url' => $block['share'],
		'practice'  => $block['practice'] ? true : null,
	);
	$games    = array(
		'daily'      => array( 'challenge' => 'daily' ),
		'whole'      => array( 'difficulty' => $block['difficulty'] ),
		'challenges' => array( 'challenge' => '1', 'picker' => true ),
		'link'       => array( 'link' => $block['link'] ),
	);
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), markup( $games[ $block['game'] ] + $settings ) );
}

function register(): void {
	$needs = array( 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	wp_register_script( 'shoal-puzzles-editor', plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( 'shoal', __NAMESPACE__ . '\render_shortcode' );
}

function inform_editor(): void {
	$data = array( 'puzzles' => puzzles(), 'loader' => loader_url(), 'locales' => locale_urls() );
	wp_add_inline_script( 'shoal-puzzles-editor', 'var shoalPuzzles = ' . wp_json_encode( $data ) . ';', 'before' );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\as_module', 10, 3 );
// Blocks are rendered just before this, and quotes are curled just after.
add_filter( 'the_content', __NAMESPACE__ . '\protect_json', 9 );
add_filter( 'widget_text_content', __NAMESPACE__ . '\protect_json', 9 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\protect_json', 9 );
