// Sea, sand and grass, from the distance fields that survey.ts makes.
precision highp float;

varying vec2 outTexCoord;
uniform sampler2D uSurvey;
uniform float uSurveyM;
uniform float uRangeM;
uniform vec2 uCentreM;
uniform vec2 uSizeM;
uniform float uPixelM;
// Radians, once round in a minute. Every wave turns a whole number of times in that, so the wrap never shows.
uniform float uTurn;
uniform vec3 uLight;

const vec3 DEEP = vec3(0.13, 0.49, 0.82);
const vec3 SEA = vec3(0.18, 0.70, 0.90);
const vec3 SHALLOWS = vec3(0.42, 0.88, 0.90);
const vec3 FOAM = vec3(0.98, 1.0, 1.0);
const vec3 SAND = vec3(1.0, 0.91, 0.67);
const vec3 WET_SAND = vec3(0.93, 0.79, 0.54);
const vec3 BANK = vec3(0.24, 0.58, 0.29);
const vec3 GRASS = vec3(0.47, 0.81, 0.34);
const vec3 SUNNY_GRASS = vec3(0.55, 0.86, 0.37);
const vec3 LUSH_GRASS = vec3(0.41, 0.77, 0.33);

// Metres inland, metres into the grass, and lushness or depth.
vec3 surveyAt(vec2 at) {
  vec3 cell = texture2D(uSurvey, clamp(0.5 + vec2(at.x, -at.y) / uSurveyM, 0.002, 0.998)).rgb;
  return vec3((2.0 * cell.rg - 1.0) * uRangeM, cell.b);
}

// 1 where the distance is positive, with an edge one pixel wide.
float inside(float distanceM) {
  return clamp(0.5 + distanceM / uPixelM, 0.0, 1.0);
}

vec3 water(vec2 at, float outM, float depth, float wobble) {
  vec3 color = mix(SEA, DEEP, smoothstep(0.25, 1.0, depth));
  color = mix(color, SHALLOWS, 0.35 * inside(2.3 + 0.2 * wobble - outM) + 0.55 * inside(1.1 - 0.14 * wobble - outM));
  // Crests: short arcs, where two slow patterns agree.
  float swell = sin(2.6 * at.y + 0.9 * abs(sin(1.7 * at.x + 0.6 * at.y)) + 7.0 * uTurn);
  float gust = sin(0.9 * at.x + 1.9 * sin(0.8 * at.y) + 5.0 * uTurn) * sin(1.1 * at.y - 0.4 * at.x - 3.0 * uTurn);
  float crest = inside(0.13 * (gust - 0.45) - abs(swell) / 2.6) * smoothstep(0.9, 1.8, outM);
  color = mix(color, FOAM, crest * clamp(0.025 / uPixelM, 0.2, 0.5));
  // A line of surf rolls in, thickening as it comes.
  float roll = fract(uTurn * 1.909859 + 0.05 * wobble);
  float surf = inside(0.07 * roll * (1.0 + 0.7 * wobble) - abs(outM - 1.6 * (1.0 - roll)));
  return mix(color, FOAM, 0.75 * surf * smoothstep(0.0, 0.5, roll));
}

void main() {
  vec2 at = uCentreM + vec2(outTexCoord.x - 0.5, 0.5 - outTexCoord.y) * uSizeM;
  vec3 here = surveyAt(at);
  float wobble = sin(1.9 * at.x + 1.5 * sin(1.3 * at.y) + 9.0 * uTurn) * sin(1.7 * at.y + 0.7 * at.x - 6.0 * uTurn);
  vec3 color = mix(WET_SAND, SAND, inside(here.x - 0.36));

  if (here.x < 0.4) {
    float tideM = 0.07 * sin(12.0 * uTurn + 0.4) + 0.04 * wobble - 0.08;
    color = mix(color, FOAM, inside(tideM + 0.08 - here.x));
    color = mix(color, water(at, -here.x, here.z, wobble), inside(tideM - 0.1 - 0.04 * wobble - here.x));
  }
  if (here.y > -0.8) {
    // The turf is a low step, whose face and shadow show on the south side.
    float tufts = 0.045 * (abs(sin(4.3 * at.x + 2.0 * at.y)) + abs(sin(3.7 * at.y - 1.6 * at.x)));
    float behind = surveyAt(at - vec2(0.0, 0.2)).y + tufts;
    color *= 1.0 - vec3(0.09, 0.11, 0.1) * inside(behind + 0.16);
    color = mix(color, BANK, inside(max(behind, here.y + tufts + 0.045)));
    float lush = 12.0 * here.z + 2.0 * tufts;
    vec3 grass = mix(mix(SUNNY_GRASS, GRASS, inside(lush - 5.0)), LUSH_GRASS, inside(lush - 7.8));
    color = mix(color, mix(SUNNY_GRASS + 0.06, grass, inside(here.y + tufts - 0.13)), inside(here.y + tufts));
  }
  // The shadows of clouds.
  float cloud = sin(0.21 * at.x + 0.9 * sin(0.3 * at.y) - uTurn) * sin(0.24 * at.y + 0.1 * at.x - uTurn);
  color *= 1.0 - vec3(0.1, 0.07, 0.02) * smoothstep(0.5, 0.75, cloud);
  gl_FragColor = vec4(color * uLight, 1.0);
}
