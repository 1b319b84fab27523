#include "atlas/tsne.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

namespace prodrome::atlas {
namespace {

constexpr std::size_t usualPerplexity = 30;
constexpr int exaggeratedSteps = 100;
constexpr int allSteps = 400;
constexpr float exaggeration = 12;
constexpr float longestMove = 5;
/// A cell counts as one body from further away than its width over this.
constexpr float openingAngle = 0.6F;
/// Past this many rows, neighbours are sought on the first principal axes alone.
constexpr std::size_t mostRowsAtFullWidth = 1000;
constexpr std::size_t reducedWidth = 50;

/// p_ij of one pair, which pulls on both.
struct Spring {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    float strength = 0;
};

struct Bounds {
    Point low;
    Point high;

    [[nodiscard]] float width() const { return std::max(high.x - low.x, high.y - low.y); }
    [[nodiscard]] Point middle() const { return {std::midpoint(low.x, high.x), std::midpoint(low.y, high.y)}; }
    void include(Point point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
};

/// Patients with equal records would otherwise share one point, and all choose the same few neighbours.
void separateEqualRows(Vectors& vectors, std::uint32_t seed) {
    const double meanSquare =
        std::inner_product(vectors.values.begin(), vectors.values.end(), vectors.values.begin(), 0.0) /
        static_cast<double>(vectors.values.size());
    const auto size = static_cast<float>(meanSquare > 0 ? 0.01 * std::sqrt(meanSquare) : 1);
    std::mt19937 random(seed);
    for (float& value : vectors.values) {
        value += size * (static_cast<float>(random() % 2001) / 1000 - 1);
    }
}

/// p_j|i: a Gaussian over the neighbours, as wide as gives this perplexity.
void weighNeighbours(std::span<const Neighbour> neighbours, double perplexity, std::vector<float>& shares) {
    const float least = std::ranges::min(neighbours, {}, &Neighbour::squaredDistance).squaredDistance;
    const float spread = std::ranges::max(neighbours, {}, &Neighbour::squaredDistance).squaredDistance - least;
    shares.resize(neighbours.size());
    // Bisects the logarithm of the precision.
    float low = -4;
    float high = 14;
    float sum = 0;
    for (int step = 0; step < 14; ++step) {
        const float middle = std::midpoint(low, high);
        const float precision = spread > 0 ? std::exp(middle) / spread : 0;
        float energy = 0;
        sum = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            const float exponent = std::min(precision * (neighbours[index].squaredDistance - least), 30.0F);
            shares[index] = std::exp(-exponent);
            sum += shares[index];
            energy += shares[index] * exponent;
        }
        (std::log(sum) + energy / sum > std::log(perplexity) ? low : high) = middle;
    }
    for (float& share : shares) {
        share /= sum;
    }
}

std::vector<Spring> springsOf(std::span<const Neighbour> neighbours, std::size_t rows) {
    const std::size_t each = neighbours.size() / rows;
    std::vector<Spring> springs;
    std::vector<float> shares;
    for (std::uint32_t row = 0; row < rows; ++row) {
        const auto own = neighbours.subspan(row * each, each);
        weighNeighbours(own, std::max(static_cast<double>(each) / 3, 1.0), shares);
        for (std::size_t index = 0; index < each; ++index) {
            // The weakest third or so hold almost none of the weight, and would take as long as the rest.
            if (shares[index] > 1e-3F) {
                springs.push_back({std::min(row, own[index].row), std::max(row, own[index].row),
                                   shares[index] / static_cast<float>(2 * rows)});
            }
        }
    }
    const auto ends = [](const Spring& spring) { return std::uint64_t{spring.from} << 32U | spring.to; };
    std::ranges::sort(springs, {}, ends);
    std::vector<Spring> joined;
    for (const Spring& spring : springs) {
        if (!joined.empty() && ends(joined.back()) == ends(spring)) {
            joined.back().strength += spring.strength;
        } else {
            joined.push_back(spring);
        }
    }
    return joined;
}

/// A quadtree in depth-first order. The points of one leaf walk it together, which lets the compiler use SIMD.
class Repulsion {
public:
    explicit Repulsion(std::size_t points) : m_order(points) { std::iota(m_order.begin(), m_order.end(), 0U); }

    /// Sets each force to the sum of q² (y_i - y_j) with q = 1 / (1 + d²), and returns the sum of q over all pairs.
    double compute(std::span<const Point> points, std::span<Point> forces) {
        m_points = points;
        m_cells.clear();
        addCell(m_order);
        double sum = 0;
        for (const Cell& cell : m_cells) {
            for (std::size_t first = 0; cell.isLeaf && first < cell.members.size(); first += lanes) {
                sum += repel(cell.members.subspan(first, std::min(lanes, cell.members.size() - first)), cell.bounds,
                             forces);
            }
        }
        // Each point met itself.
        return sum - static_cast<double>(points.size());
    }

private:
    static constexpr std::size_t lanes = 8;

    struct Cell {
        Point centre;
        Bounds bounds;
        std::span<const std::uint32_t> members;
        /// The first cell that is not inside this one.
        std::size_t next = 0;
        bool isLeaf = false;
    };

    void addCell(std::span<std::uint32_t> members) {
        if (members.empty()) {
            return;
        }
        Cell cell{.bounds = {m_points[members.front()], m_points[members.front()]}, .members = members};
        for (const std::uint32_t member : members) {
            cell.bounds.include(m_points[member]);
            cell.centre = {cell.centre.x + m_points[member].x, cell.centre.y + m_points[member].y};
        }
        const auto mass = static_cast<float>(members.size());
        cell.centre = {cell.centre.x / mass, cell.centre.y / mass};
        const Point middle = cell.bounds.middle();
        const auto split = [&](std::span<std::uint32_t> some, float Point::* axis) {
            const auto isBelow = [&](std::uint32_t member) { return m_points[member].*axis < middle.*axis; };
            const auto below =
                static_cast<std::size_t>(std::partition(some.begin(), some.end(), isBelow) - some.begin());
            return std::array{some.first(below), some.subspan(below)};
        };
        cell.isLeaf = members.size() <= lanes || !(cell.bounds.low.x < middle.x || cell.bounds.low.y < middle.y);
        const std::size_t index = m_cells.size();
        m_cells.push_back(cell);
        if (!cell.isLeaf) {
            for (const auto half : split(members, &Point::x)) {
                for (const auto quarter :
                     half.size() <= lanes ? std::array{half, half.first(0)} : split(half, &Point::y)) {
                    addCell(quarter);
                }
            }
        }
        m_cells[index].next = m_cells.size();
    }

    double repel(std::span<const std::uint32_t> group, const Bounds& bounds, std::span<Point> forces) const {
        std::array<float, lanes> x{};
        std::array<float, lanes> y{};
        std::array<float, lanes> forceX{};
        std::array<float, lanes> forceY{};
        std::array<float, lanes> sums{};
        for (std::size_t lane = 0; lane < group.size(); ++lane) {
            x[lane] = m_points[group[lane]].x;
            y[lane] = m_points[group[lane]].y;
        }
        const auto push = [&](Point body, float mass) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const float dx = x[lane] - body.x;
                const float dy = y[lane] - body.y;
                const float q = 1 / (1 + dx * dx + dy * dy);
                sums[lane] += mass * q;
                forceX[lane] += mass * q * q * dx;
                forceY[lane] += mass * q * q * dy;
            }
        };
        for (std::size_t index = 0; index < m_cells.size();) {
            const Cell& cell = m_cells[index];
            const float dx = cell.centre.x - std::clamp(cell.centre.x, bounds.low.x, bounds.high.x);
            const float dy = cell.centre.y - std::clamp(cell.centre.y, bounds.low.y, bounds.high.y);
            const float reach = cell.bounds.width() / openingAngle;
            // The kernel is flat over distances well under 1, so a cell that small is one body from anywhere.
            const bool isFar = reach * reach < dx * dx + dy * dy + 0.01F;
            if (isFar) {
                push(cell.centre, static_cast<float>(cell.members.size()));
            } else if (cell.isLeaf) {
                for (const std::uint32_t member : cell.members) {
                    push(m_points[member], 1);
                }
            }
            index = isFar ? cell.next : index + 1;
        }
        double sum = 0;
        for (std::size_t lane = 0; lane < group.size(); ++lane) {
            forces[group[lane]] = {forceX[lane], forceY[lane]};
            sum += sums[lane];
        }
        return sum;
    }

    std::span<const Point> m_points;
    std::vector<std::uint32_t> m_order;
    std::vector<Cell> m_cells;
};

Bounds boundsOf(std::span<const Point> points) {
    Bounds bounds{points.front(), points.front()};
    for (const Point point : points) {
        bounds.include(point);
    }
    return bounds;
}

void fitInto(std::span<Point> points, float width, float centre) {
    const Bounds bounds = boundsOf(points);
    const float scale = bounds.width() > 0 ? width / bounds.width() : 0;
    for (Point& point : points) {
        point = {centre + (point.x - bounds.middle().x) * scale, centre + (point.y - bounds.middle().y) * scale};
    }
}

/// Gradient descent on the Kullback-Leibler divergence, with momentum and a gain for each coordinate.
bool descend(std::vector<Point>& points, std::span<const Spring> springs, const Progress& progress) {
    Repulsion repulsion(points.size());
    std::vector<Point> pushes(points.size());
    std::vector<Point> pulls(points.size());
    std::vector<Point> speeds(points.size());
    std::vector<Point> gains(points.size(), {1, 1});
    for (int step = 0; step < allSteps; ++step) {
        if (!carryOn(progress, static_cast<double>(step) / allSteps)) {
            return false;
        }
        const auto normaliser = static_cast<float>(std::max(repulsion.compute(points, pushes), 1e-6));
        std::ranges::fill(pulls, Point{});
        for (const auto& [from, to, strength] : springs) {
            const float dx = points[from].x - points[to].x;
            const float dy = points[from].y - points[to].y;
            const float pull = strength / (1 + dx * dx + dy * dy);
            pulls[from] = {pulls[from].x + pull * dx, pulls[from].y + pull * dy};
            pulls[to] = {pulls[to].x - pull * dx, pulls[to].y - pull * dy};
        }
        const float stress = step < exaggeratedSteps ? exaggeration : 1;
        // The largest rate at which the springs do not overshoot.
        const float rate = static_cast<float>(points.size()) / stress;
        for (std::size_t index = 0; index < points.size(); ++index) {
            for (float Point::* const axis : {&Point::x, &Point::y}) {
                const float slope = stress * pulls[index].*axis - pushes[index].*axis / normaliser;
                float& speed = speeds[index].*axis;
                float& gain = gains[index].*axis;
                gain = slope * speed < 0 ? gain + 0.2F : std::max(gain * 0.8F, 0.01F);
                speed = std::clamp(0.8F * speed - rate * gain * slope, -longestMove, longestMove);
                points[index].*axis += speed;
            }
        }
    }
    return true;
}

} // namespace

std::optional<std::vector<Point>> tsne(Vectors vectors, std::uint32_t seed, const Progress& progress) {
    const std::size_t rows = vectors.rows();
    std::vector<Point> points(rows, {0.5F, 0.5F});
    if (rows < 2) {
        return points;
    }
    separateEqualRows(vectors, seed);
    if (rows > mostRowsAtFullWidth && vectors.width > reducedWidth) {
        vectors = principalComponents(vectors, reducedWidth, seed);
    }
    const auto neighbours =
        nearestNeighbours(vectors, std::min(3 * usualPerplexity, rows - 1), stageOf(progress, 0, 0.3));
    if (!neighbours) {
        return std::nullopt;
    }
    // A start on the principal axes keeps the arrangement of the clusters too.
    const Vectors start = principalComponents(vectors, 2, seed);
    for (std::size_t row = 0; row < rows; ++row) {
        points[row] = {start.row(row)[0], start.row(row)[1]};
    }
    fitInto(points, 1e-3F, 0);
    if (!descend(points, springsOf(*neighbours, rows), stageOf(progress, 0.3, 1))) {
        return std::nullopt;
    }
    fitInto(points, 1, 0.5F);
    return points;
}

} // namespace prodrome::atlas
