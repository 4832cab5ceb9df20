// Sea, sand, rock, pebbles and shells. A sprite is a triangle or a parallelogram, which its kind shades.

const SEA = 0u;
const SAND = 1u;
const ROCK = 2u;
const BAND = 3u;
const SHADOW = 4u;
const PEBBLE = 5u;
const SHELL = 6u;

// The sides of the convex parts of every piece's core, each from xy to zw, in diameters.
@group(0) @binding(0) var<uniform> sides: array<vec4f, 1024>;

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) centre: vec2f,
    @location(1) @interpolate(flat) axis: vec2f,
    // Pixels to a diameter, and a radius. Then a piece's first side and their count, or half a box's size in pixels.
    @location(2) @interpolate(flat) shape: vec4f,
    @location(3) @interpolate(flat) tint: vec4f,
    @location(4) @interpolate(flat) seed: f32,
    @location(5) @interpolate(flat) kind: u32,
}

@vertex
fn place(
    @builtin(vertex_index) corner: u32,
    @location(0) first: vec4f,
    @location(1) last: vec4f,
    @location(2) centre: vec2f,
    @location(3) axis: vec2f,
    @location(4) screen: vec2f,
    @location(5) shape: vec4f,
    @location(6) tint: vec4f,
    @location(7) seed: f32,
    @location(8) kind: u32,
) -> Fragment {
    let pair = select(first, last, corner > 1u);
    let pixel = select(pair.xy, pair.zw, (corner & 1u) == 1u);
    return Fragment(to_clip(pixel, screen), centre, axis, shape, tint, seed, kind);
}

// Pixels from the sprite's centre, along its own axes.
fn local(in: Fragment) -> vec2f {
    let offset = in.position.xy - in.centre;
    return vec2(dot(offset, in.axis), dot(offset, vec2(-in.axis.y, in.axis.x)));
}

// The way from the nearest point of a piece's core, in diameters. Inside the core it is nothing.
fn from_core(in: Fragment, at: vec2f) -> vec2f {
    var nearest = vec2(1e3);
    var winding = 0;
    for (var index = u32(in.shape.z); index < u32(in.shape.z + in.shape.w); index++) {
        let along = sides[index].zw - sides[index].xy;
        let offset = at - sides[index].xy;
        let away = offset - along * clamp(dot(offset, along) / max(dot(along, along), 1e-9), 0.0, 1.0);
        nearest = select(nearest, away, dot(away, away) < dot(nearest, nearest));
        let is_crossed = (sides[index].y > at.y) != (sides[index].w > at.y);
        if is_crossed && (along.x * offset.y - along.y * offset.x > 0.0) == (along.y > 0.0) {
            winding += select(-1, 1, along.y > 0.0);
        }
    }
    return select(nearest, vec2(0.0), winding > 0);
}

fn sea(in: Fragment) -> vec4f {
    let at = local(in) / in.shape.x;
    let swell = noise(at * vec2(0.9, 2.6) + 0.8 * noise(at * 0.7));
    let colour = mix(vec3(0.28, 0.58, 0.66), vec3(0.40, 0.70, 0.74), swell);
    return vec4(colour, coverage(outside_box(local(in), in.shape.zw, in.shape.y)));
}

// Ripples that the tide has left, and single grains.
fn sand(in: Fragment) -> vec4f {
    let at = local(in) / in.shape.x;
    let drift = noise(at * 0.8);
    let ripple = sin((at.y + 0.3 * at.x) * 13.0 + 7.0 * drift);
    let grain = random(floor(local(in))) - 0.5;
    let colour = mix(vec3(0.905, 0.80, 0.585), vec3(0.855, 0.73, 0.50), drift);
    return vec4(colour + 0.011 * ripple + 0.05 * grain, 1.0);
}

fn rock(in: Fragment) -> vec4f {
    let at = local(in) / in.shape.x;
    let height = noise(at * 3.0);
    let slope = height - noise(at * 3.0 + 0.25);
    return vec4(vec3(0.50, 0.42, 0.35) * (0.85 + 0.25 * height - 0.7 * slope + 0.12 * noise(at * 17.0)), 1.0);
}

// A dark, speckled pebble or a ribbed shell: level over the core, and curving down to the rim.
fn stone(in: Fragment, at: vec2f, away: vec2f) -> vec3f {
    let out = away / in.shape.y;
    let rim = min(dot(out, out), 1.0);
    let tilt = out * 0.74 + at * 0.1;
    let normal = normalize(vec3(in.axis * tilt.x + vec2(-in.axis.y, in.axis.x) * tilt.y, sqrt(1.0 - 0.84 * rim)));
    let lit = max(dot(normal, LIGHT), 0.0);
    let gleam = max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0);
    if in.kind == PEBBLE {
        let mottle = noise(at * 5.0 + in.seed) * 0.05 + 0.07 * smoothstep(0.8, 1.0, noise(at * 42.0 + in.seed));
        return vec3(0.06, 0.07, 0.085) + 0.12 * lit + mottle + vec3(0.15, 0.16, 0.18) * pow(gleam, 20.0);
    }
    let turn = random(vec2(in.seed, 7.0)) * 6.283;
    let toward = vec2(cos(turn), sin(turn));
    let hinge = vec2(dot(at, toward) + 0.62, dot(at, vec2(-toward.y, toward.x)));
    let ribs = sin(atan2(hinge.y, hinge.x) * 34.0) * smoothstep(0.15, 0.6, length(hinge)) * smoothstep(25.0, 60.0, in.shape.x);
    let blush = mix(vec3(0.995, 0.98, 0.955), vec3(0.98, 0.93, 0.89), noise(vec2(length(hinge) * 7.0, in.seed)));
    let colour = blush * (0.74 + 0.29 * sqrt(lit) + 0.016 * ribs) + 0.04 * pow(gleam, 30.0);
    return min(colour * (1.0 - 0.3 * pow(rim, 12.0)), vec3(1.0));
}

// A colour that is not yet multiplied by its alpha.
fn shade(in: Fragment) -> vec4f {
    switch in.kind {
        case SEA: {
            return sea(in);
        }
        case SAND: {
            return sand(in);
        }
        case ROCK: {
            return rock(in);
        }
        case BAND: {
            let at = local(in);
            return vec4(in.tint.rgb, coverage(length(vec2(max(abs(at.x) - in.shape.z, 0.0), at.y)) - in.shape.y));
        }
        default: {}
    }
    let at = local(in) / in.shape.x;
    let away = from_core(in, at);
    let outside = (length(away) - in.shape.y) * in.shape.x;
    switch in.kind {
        case SHADOW: {
            return vec4(in.tint.rgb, in.tint.a * (1.0 - smoothstep(-min(0.07, in.shape.y), 0.06, outside / in.shape.x)));
        }
        case PEBBLE, SHELL: {
            return vec4(stone(in, at, away), in.tint.a * coverage(outside));
        }
        default: {
            // An outline, as wide as its seed, over a faint wash.
            return vec4(in.tint.rgb, in.tint.a * coverage(outside) * mix(1.0, 0.16, coverage(outside + in.seed)));
        }
    }
}
