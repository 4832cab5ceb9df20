// What our shaders share. Colours are in gamma space, as egui's are.

const LIGHT = vec3(-0.42, -0.56, 0.71);

fn to_clip(pixel: vec2f, screen: vec2f) -> vec4f {
    return vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

fn random(cell: vec2f) -> f32 {
    let whole = bitcast<vec2u>(vec2i(cell));
    var bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return f32((bits ^ (bits >> 13u)) & 0xffffu) / 65535.0;
}

fn noise(at: vec2f) -> f32 {
    let cell = floor(at);
    let blend = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let upper = mix(random(cell), random(cell + vec2(1.0, 0.0)), blend.x);
    let lower = mix(random(cell + vec2(0.0, 1.0)), random(cell + vec2(1.0, 1.0)), blend.x);
    return mix(upper, lower, blend.y);
}

// The distance outside a box with round corners.
fn outside_box(at: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let beyond = abs(at) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel a shape covers, given the distance outside it.
fn coverage(outside: f32) -> f32 {
    return clamp(0.5 - outside, 0.0, 1.0);
}

@fragment
fn paint_gamma(in: Fragment) -> @location(0) vec4f {
    let colour = shade(in);
    return vec4(colour.rgb, 1.0) * colour.a;
}

@fragment
fn paint_linear(in: Fragment) -> @location(0) vec4f {
    let colour = shade(in);
    return vec4(pow(colour.rgb, vec3(2.2)), 1.0) * colour.a;
}
