<?php
/** Writes a puzzle's tag. The block and the shortcode both come here. */

namespace ShoalPuzzles;

defined( 'ABSPATH' ) || exit;

/** The only attributes that reach the tag, so that no one can set a handler or a style. The puzzle judges their values. */
const ATTRIBUTES = array(
	'animation-speed', 'assists', 'attempts', 'autopause', 'challenge', 'challenges', 'clock-speed', 'date', 'dealing',
	'difficulty', 'guidance', 'lang', 'move-limit', 'palette', 'persist', 'picker', 'practice', 'rules', 'scoring',
	'seed', 'setup', 'share-url', 'shifts', 'sound', 'target', 'theme', 'time-limit', 'time-zone', 'tutorial', 'untimed',
);

/** Text stays as it was typed: an entity in it is escaped too, and so are brackets, which could begin a shortcode. */
function escape( string $text ): string {
	$escaped = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return strtr( $escaped, array( '[' => '&#x5B;', ']' => '&#x5D;' ) );
}

function notice( string $text ): string {
	return '<p class="shoal-puzzles-notice">' . escape( $text ) . '</p>';
}

function attributes_of( array $settings ): string {
	$written = '';
	foreach ( ATTRIBUTES as $name ) {
		$value = $settings[ $name ] ?? false;
		if ( false !== $value ) {
			$written .= sprintf( ' %s="%s"', $name, true === $value ? '' : escape( (string) $value ) );
		}
	}
	return $written;
}

/** A setting is text, a number, `true` for an attribute with no value, `false` for none, or `null` if it was not given. */
function markup( array $given ): string {
	$settings = array_filter( $given, 'is_scalar' );
	if ( isset( $settings['link'] ) ) {
		$set = settings_in( (string) $settings['link'] );
		if ( is_wp_error( $set ) ) {
			return notice( $set->get_error_message() );
		}
		$settings = array( 'puzzle' => $set['puzzle'] ) + $settings + $set;
	}
	$puzzle = strtolower( trim( (string) ( $settings['puzzle'] ?? '' ) ) );
	if ( ! isset( puzzles()[ $puzzle ] ) ) {
		/* translators: 1: the name that was given, 2: the names of all the puzzles. */
		$unknown = __( 'There is no puzzle "%1$s". Set puzzle to one of these: %2$s.', 'shoal-puzzles' );
		return notice( sprintf( $unknown, $puzzle, implode( ', ', array_keys( puzzles() ) ) ) );
	}
	$settings['lang'] = (string) ( $settings['lang'] ?? '' ) ?: str_replace( '_', '-', get_locale() );
	// A post is shown at several addresses, and its game is the same at each.
	if ( in_array( $settings['persist'] ?? false, array( true, '' ), true ) && get_the_ID() ) {
		$settings['persist'] = 'post-' . get_the_ID();
	}
	enqueue_scripts( $settings['lang'] );

	$height  = absint( $settings['height'] ?? 0 );
	$caption = (string) ( $settings['caption'] ?? '' );
	// The room is held open, so the page does not shift when the puzzle arrives.
	return sprintf(
		'<figure class="shoal-puzzles" style="margin-inline:auto;min-height:%1$s"><puzzle-%2$s%3$s%4$s>%5$s</puzzle-%2$s>%6$s</figure>',
		$height ? "{$height}px" : 'min(44rem,100svh)',
		$puzzle,
		attributes_of( $settings ),
		$height ? " style=\"height:{$height}px\"" : '',
		'<noscript>' . esc_html__( 'This puzzle needs JavaScript.', 'shoal-puzzles' ) . '</noscript>',
		'' === $caption ? '' : '<figcaption>' . escape( $caption ) . '</figcaption>'
	);
}
